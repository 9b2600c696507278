// Chooses the command, and answers --help and --version.
#include <algorithm>
#include <iostream>
#include <new>
#include <stdexcept>
#include <string>

#include "arguments.hpp"
#include "commands.hpp"
#include "seam.hpp"
#include "text.hpp"

namespace commands {
namespace {

const char* const help = R"(Usage: minesweeper < INPUT
       minesweeper generate [--seed N] [--fields T]
                            [--size ROWSxCOLUMNS [--mines N]] [--uva]
       minesweeper lagoon [--plain] < INPUT
       minesweeper stats [--neighbors 4|8] [--torus] [--complement] < INPUT
       minesweeper play [LEVEL] [--seed N] [--color|--plain]
       minesweeper play --size ROWSxCOLUMNS --mines N [--seed N]
                        [--color|--plain]
       minesweeper play --board FILE [--color|--plain]
       minesweeper help | --help | --version

With no command, replaces each '.' of a field by the number of mines ('*')
around it. A field is "ROWS COLUMNS" and its rows. INPUT is a count and that
many fields (SPOJ PROG0029), or fields up to "0 0" (UVa 10189).

generate  prints random input; by default sizes (to 100x100) and densities vary,
          and about half of the fields are empty or full unless --mines is given
  --seed N        the same seed and options give the same bytes
  --fields T      T fields, not 100
  --size, --mines up to 10000x10000, with exactly N mines placed uniformly
  --uva           end with "0 0" in place of the count
lagoon    counts the regions of sand ('.') among muck ('M')
  --plain         print the counts alone
stats     prints the mines, total, openings, islands and 3BV of each field;
          '_' is a hole, no square at all
  --neighbors 4   leave out the diagonals
  --torus         join opposite edges
  --complement    swap mines and blanks first
play      referees a game. A move is a line: "ROW COLUMN" to open a square,
          "open|flag|chord ROW COLUMN" or "quit"; the first letter will do.
          Without --plain, "help" lists the moves
  LEVEL           beginner (the default), intermediate or expert
  --size, --mines up to 24x30 or 30x24, with 10 to (ROWS-1)*(COLUMNS-1) mines
  --seed N        the same seed and first open give the same board
  --board FILE    play the first field of FILE, up to 100x100
  --color         colour the squares, in a terminal that knows ANSI codes
  --plain         print frames for a program to read

An option with a value may also be written --seed=5.
Exit code: 0 done, 1 bad input or a failed read or write, 2 bad usage.
)";

void dispatch(const Words& words, ReadBoards read) {
  const std::string& name = words.front();
  const auto has = [&](const char* word) {
    return std::count(words.begin(), words.end(), word) > 0;
  };
  if (name == "help" || has("--help") || has("-h")) return print(help);
  if (has("--version")) return print("minesweeper " MINESWEEPER_VERSION "\n");

  Arguments arguments(name, Words(words.begin() + 1, words.end()));
  if (name == "generate") return generate(arguments);
  if (name == "lagoon") return lagoon(arguments, read);
  if (name == "stats") return stats(arguments, read);
  if (name == "play") return play(arguments, read);
  if (name[0] == '-') throw UsageError("unknown option " + quote(name));
  throw UsageError("unknown command " + quote(name) + redirection_hint("minesweeper", name));
}

}  // namespace

int run(int argc, char** argv, ReadBoards read) {
  try {
    dispatch(Words(argv + 1, argv + argc), read);
    std::cout.flush();
    return 0;
  } catch (const UsageError& error) {
    complain(std::string(error.what()) + "; see 'minesweeper --help'");
    return 2;
  } catch (const std::bad_alloc&) {
    throw std::runtime_error("out of memory");
  }
}

}  // namespace commands
