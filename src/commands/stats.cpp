// `stats`: a table of how hard each field is.
#include <cstdint>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "board.hpp"
#include "commands.hpp"
#include "flood.hpp"
#include "text.hpp"

namespace commands {
namespace {

struct Measures {
  Square mines = 0;
  Square total = 0;  // At most 4 for each square, as a pair of neighbours adds at most 1.
  Square openings = 0;
  Square islands = 0;
  Square clicks = 0;  // The 3BV.
};

// What a square is until a flood has cleared it. Mines and holes are never to be cleared.
enum class Left : std::uint8_t { zero, number, nothing };

Measures measure(const Board& board, Flood& flood) {
  Measures measures;
  std::vector<Left> left(board.size(), Left::zero);
  for (Square square = 0; square < board.size(); ++square) {
    if (board.ground[square] == Ground::blank) continue;
    left[square] = Left::nothing;
    if (!board.is_mine(square)) continue;
    ++measures.mines;
    board.for_each_neighbor(square, [&](Square other) {
      const bool blank = board.ground[other] == Ground::blank;
      measures.total += blank ? 1U : 0U;
      left[other] = blank ? Left::number : Left::nothing;
    });
  }

  // A click on a zero clears its opening, and the numbers on the rim.
  for (Square start = 0; start < board.size(); ++start) {
    if (left[start] != Left::zero) continue;
    ++measures.openings;
    flood.fill(board, start, [&](Square square) {
      return std::exchange(left[square], Left::nothing) == Left::zero;
    });
  }

  // Each number that is left takes a click of its own.
  measures.clicks = measures.openings;
  measures.islands = flood.count_regions(board, [&](Square square) {
    if (left[square] == Left::nothing) return false;
    left[square] = Left::nothing;
    ++measures.clicks;
    return true;
  });
  return measures;
}

void swap_mines_and_blanks(Board& board) {
  for (Ground& ground : board.ground) {
    if (ground != Ground::hole) ground = ground == Ground::mine ? Ground::blank : Ground::mine;
  }
}

}  // namespace

void stats(Arguments& arguments, ReadBoards read) {
  const std::string neighbors = arguments.take_value("--neighbors").value_or("8");
  if (neighbors != "4" && neighbors != "8")
    throw UsageError("--neighbors must be 4 or 8, found " + quote(neighbors));
  const bool diagonals = neighbors == "8";
  const bool torus = arguments.take_flag("--torus");
  const bool complement = arguments.take_flag("--complement");
  arguments.expect_no_more(Reads::fields);

  print("field\trows\tcolumns\tmines\ttotal\topenings\tislands\t3bv\n");
  Flood flood;
  std::uint64_t index = 0;
  read(std::cin, "*._", [&](Board& board) {
    board.diagonals = diagonals;
    board.torus = torus;
    if (complement) swap_mines_and_blanks(board);
    const Measures measures = measure(board, flood);
    std::string line = std::to_string(++index);
    for (const std::uint32_t value : {board.rows, board.columns, measures.mines, measures.total,
                                      measures.openings, measures.islands, measures.clicks}) {
      line += '\t' + std::to_string(value);
    }
    print(line + '\n');
    return Then::go_on;
  });
}

}  // namespace commands
