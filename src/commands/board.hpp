// The board that all commands share, and what it means for two squares to touch.
#pragma once

#include <cstdint>
#include <vector>

namespace commands {

// Squares are numbered from 0, row after row.
using Square = std::uint32_t;

// A hole is no square at all. Only `stats` has them.
enum class Ground : std::uint8_t { blank, mine, hole };

inline Ground ground_of(char letter) {
  if (letter == '.') return Ground::blank;
  return letter == '_' ? Ground::hole : Ground::mine;  // Whichever letter a command has for a mine.
}

struct Board {
  Square rows = 0;
  Square columns = 0;
  std::vector<Ground> ground;
  bool diagonals = true;
  bool torus = false;

  Square size() const { return rows * columns; }
  bool is_mine(Square square) const { return ground[square] == Ground::mine; }

  // Calls visit(Square) once for each other square that touches this one.
  template <class Visit>
  void for_each_neighbor(Square square, Visit visit) const {
    const Square row = square / columns;
    const Square column = square % columns;
    if (row > 0 && row + 1 < rows && column > 0 && column + 1 < columns) {
      for_each_step(
          [&](Signed down, Signed right) { visit(Square(square + down * columns + right)); });
      return;
    }
    for_each_step([&](Signed down, Signed right) {
      const Signed r = wrap(row + down, rows);
      const Signed c = wrap(column + right, columns);
      if (r >= 0 && r < rows && c >= 0 && c < columns) visit(Square(r * columns + c));
    });
  }

 private:
  using Signed = std::int64_t;  // Holds -1 and every Square.

  template <class Take>
  void for_each_step(Take take) const {
    if (diagonals) {
      take(-1, -1);
      take(-1, 1);
      take(1, -1);
      take(1, 1);
    }
    take(-1, 0);
    take(1, 0);
    take(0, -1);
    take(0, 1);
  }

  // Across a side of 1 or 2, wrapping would lead to the square itself or to a neighbour again.
  Signed wrap(Signed place, Signed side) const {
    return torus && side > 2 ? (place + side) % side : place;
  }
};

}  // namespace commands
