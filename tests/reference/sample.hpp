// Tells whether a judge could give the input of a student's sample, and if not, why not.
#pragma once

#include <optional>
#include <string>

#include "../support/grid.hpp"

struct Examination {
  std::string fault;           // The first, in words that can follow "but". Empty if there is none.
  std::optional<Grids> grids;  // If the input is well formed, though it may be past the limits.
};

// The kind and amount of white space do not matter: the check tidies them.
Examination examine(const std::string& input, Format judge);
