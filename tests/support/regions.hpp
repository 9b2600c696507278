// Naive answers for lagoon and stats. They compare all pairs of squares and use no flood fill.
#pragma once

#include <string>

#include "grid.hpp"

namespace oracle {

struct Adjacency {
  bool diagonals = true;
  bool torus = false;
};

// Regions of '.'.
std::size_t count_regions(const Grid& grid);

// The columns of `stats` from "rows" on.
std::string stats_of(const Grid& grid, Adjacency adjacency);

}  // namespace oracle
