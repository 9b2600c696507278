// The commands, and the means of reading boards that they are handed.
#pragma once

#include <cstdio>
#include <functional>

#include "arguments.hpp"
#include "board.hpp"

namespace commands {

enum class Then { go_on, stop };
using UseBoard = std::function<Then(Board&)>;

// Hands over the fields of a file one by one, with the main job's formats and messages.
using ReadBoards = void (*)(std::FILE*, const UseBoard&);

struct FieldReaders {
  ReadBoards mines;  // Takes '*' for a mine.
  ReadBoards muck;   // Takes 'M' and 'm'.
};

void lagoon(Arguments& arguments, ReadBoards read_muck);
void stats(Arguments& arguments, ReadBoards read_mines);
void play(Arguments& arguments, ReadBoards read_mines);

}  // namespace commands
