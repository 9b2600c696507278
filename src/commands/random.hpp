// Random draws that are the same with every toolchain. Users replay seeds, so this must not change.
#pragma once

#include <random>

#include "board.hpp"

namespace commands {

using Random = std::mt19937_64;

// From 0 to bound - 1. The standard fixes the generator's output but not that of its
// distributions, hence the remainder, whose bias is below bound / 2^64.
inline Square draw_below(Random& random, Square bound) {
  return static_cast<Square>(random() % bound);
}

}  // namespace commands
