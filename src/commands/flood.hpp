// The flood fill of all commands. It is iterative, so no region is too large for the stack.
#pragma once

#include <cstdint>
#include <deque>

#include "board.hpp"

namespace commands {

class Flood {
 public:
  // Offers `start` to claim(Square), then every neighbour of a square for which that returns true.
  // It must return true at most once for a square. Returns what it said of `start`.
  template <class Claim>
  bool fill(const Board& board, Square start, Claim claim) {
    if (!claim(start)) return false;
    pending_.push_back(start);
    while (!pending_.empty()) {
      const Square square = pending_.front();
      pending_.pop_front();
      board.for_each_neighbor(square, [&](Square other) {
        if (claim(other)) pending_.push_back(other);
      });
    }
    return true;
  }

  // The number of fills that it takes until claim(Square) has no square left to return true for.
  template <class Claim>
  std::uint32_t count_regions(const Board& board, Claim claim) {
    std::uint32_t regions = 0;
    for (Square square = 0; square < board.size(); ++square) {
      if (fill(board, square, claim)) ++regions;
    }
    return regions;
  }

 private:
  std::deque<Square> pending_;  // Kept between fills: most are too small to pay for a new one.
};

}  // namespace commands
