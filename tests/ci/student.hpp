// A student's solution, which makes one classic mistake on request.
#pragma once

#include <string>

#include "../support/grid.hpp"

// A neighbour's place, seen from a square.
struct Step {
  int down = 0, right = 0;
};

// Each default is the right thing to do.
struct Student {
  bool blank_line_before_first = false;
  bool blank_line_between = true;
  bool blank_line_after_last = false;
  bool swaps_rows_and_columns = false;
  bool clears_old_mines = true;
  bool reads_one_digit = false;
  Step forgotten_neighbor;
  Step wrapping_edge;  // A step this way off the field comes back on the other side.
  int room_for_rows = 100, room_for_columns = 100, room_for_fields = 9999;
  // In UVa's format only:
  int first_header = 1, header_step = 1;
  bool prints_one_digit = false;
  bool answers_terminator = false;

  std::string solve(const std::string& input, Format format) const;
};
