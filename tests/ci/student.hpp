// A student's solution, which makes one classic mistake on request.
#pragma once

#include <functional>
#include <string>

#include "../support/grid.hpp"

// A neighbour's place, seen from a square.
struct Step {
  int down = 0, right = 0;
};

// A square of a field of that size, or beyond it. Row 0 and column 0 are the border.
struct Square {
  int row = 0, column = 0;
  int rows = 0, columns = 0;
};

using Area = std::function<bool(Square)>;

inline bool everywhere(Square /*unused*/) { return true; }
inline bool nowhere(Square /*unused*/) { return false; }

// What a global array holds, and so how an earlier field can show in a later one.
enum class Array {
  squares,         // Reading overwrites the field, but counting looks at its border too.
  packed_squares,  // The same in one dimension, with columns + 2 places to a row.
  mines,           // Counting stays inside the field, but reading writes only the mines.
  counts           // Counting adds to what is there.
};

// Each default is the right thing to do.
struct Student {
  bool blank_line_before_first = false;
  bool blank_line_between = true;
  bool blank_line_after_last = false;
  bool swaps_rows_and_columns = false;
  bool reads_one_digit = false;
  Array array = Array::squares;
  Area not_reset = nowhere;  // What the reset of that array misses, before each field.
  Step forgotten_neighbor;
  Area forgotten_in = everywhere;  // Where that neighbour must lie to be forgotten.
  Step wrapping_edge;              // A step this way off the field comes back on the other side.
  int room_for_rows = 100, room_for_columns = 100, room_for_fields = 9999;
  // In UVa's format only:
  int first_header = 1, header_step = 1;
  bool prints_one_digit = false;
  bool answers_terminator = false;

  std::string solve(const std::string& input, Format format) const;
};
