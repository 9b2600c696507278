// The board that all commands share, and what it means for two squares to touch.
#pragma once

#include <cstdint>
#include <vector>

namespace commands {

// Squares are numbered from 0, row after row.
using Square = std::uint32_t;

enum class Ground : std::uint8_t { blank = 0, mine = 1 };  // As in the cells of a Field.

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
      for_each_step([&](Square down, Square right) { visit(square + down * columns + right); });
      return;
    }
    for_each_step([&](Square down, Square right) {
      const Square to_row = wrap(row + down, rows);
      const Square to_column = wrap(column + right, columns);
      if (to_row < rows && to_column < columns) visit(to_row * columns + to_column);
    });
  }

 private:
  template <class Take>
  void for_each_step(Take take) const {
    const Square back = ~Square{0};  // Adding this takes 1 away, and makes 0 huge.
    if (diagonals) {
      take(back, back);
      take(back, 1);
      take(1, back);
      take(1, 1);
    }
    take(back, 0);
    take(1, 0);
    take(0, back);
    take(0, 1);
  }

  // Across a side of 1 or 2, wrapping would lead to the square itself or to a neighbour again.
  Square wrap(Square place, Square side) const {
    return torus && side > 2 ? (place + side) % side : place;
  }
};

}  // namespace commands
