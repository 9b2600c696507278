// All that src/main.cpp knows of the commands. It owns the reader of fields, and lends it to them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <istream>

#include "board.hpp"

namespace commands {

enum class Then { go_on, stop };
using UseBoard = std::function<Then(Board&)>;

// Hands over the fields of a stream one by one, with the main job's formats and messages.
using ReadBoards = void (*)(std::istream& input, const char* alphabet, const UseBoard& use);

// Runs the command that argv[1] names, flushes its output and returns the exit code. Faults throw.
int run(int argc, char** argv, ReadBoards read);

// The ReadBoards. It is a template only because FieldReader is defined after this header.
template <class FieldReader>
void read_boards(std::istream& input, const char* alphabet, const UseBoard& use) {
  FieldReader reader(input, alphabet);
  Board board;
  while (reader.has_field()) {
    const auto field = reader.read_field();
    board.rows = static_cast<Square>(field.rows());
    board.columns = static_cast<Square>(field.columns());
    board.ground.resize(board.size());
    auto next = board.ground.begin();
    for (std::size_t row = 0; row < field.rows(); ++row)
      next = std::transform(field.row(row), field.row(row) + field.columns(), next, ground_of);
    if (use(board) == Then::stop) return;
  }
  reader.finish();
}

}  // namespace commands
