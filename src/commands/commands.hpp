// The seam between src/main.cpp, which owns the reader of fields, and the commands.
#pragma once

#include <cstddef>
#include <cstdio>
#include <cstring>

#include "jobs.hpp"

namespace commands {

// Runs the command that argv[1] names and returns the exit code. Bad input throws.
int run(int argc, char** argv, FieldReaders readers);

// A ReadBoards made of the Reader and the Field of src/main.cpp.
template <class Reader, class Field>
void read_boards(std::FILE* file, const UseBoard& use) {
  Reader reader(file);
  Field field;
  Board board;
  while (reader.read(field)) {
    board.rows = static_cast<Square>(field.rows);
    board.columns = static_cast<Square>(field.columns);
    board.ground.resize(board.size());
    for (std::size_t row = 0; row < field.rows; ++row) {
      std::memcpy(&board.ground[row * field.columns], field.row(row), field.columns);
    }
    if (use(board) == Then::stop) return;
  }
  reader.finish();
}

template <template <char, char> class Reader, class Field>
int run(int argc, char** argv) {
  return run(argc, argv,
             {read_boards<Reader<'*', '*'>, Field>, read_boards<Reader<'M', 'm'>, Field>});
}

}  // namespace commands
