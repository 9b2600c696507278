// All that src/main.cpp knows of the commands. It owns the reader of fields, and lends it to them.
#pragma once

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
    for (std::ptrdiff_t row = 1; row <= field.rows(); ++row) {
      for (std::ptrdiff_t column = 1; column <= field.columns(); ++column)
        *next++ = ground_of(field.at(row, column));
    }
    if (use(board) == Then::stop) return;
  }
  reader.finish();
}

}  // namespace commands
