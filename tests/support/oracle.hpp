// Naive answers, written from the statements and sharing no code with the program.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "grid.hpp"

namespace oracle {

// The grid with each '.' replaced by its number.
Grid annotate(const Grid& grid);

std::string output_of(const Grids& grids, Format format = Format::spoj);

using Words = std::deque<std::string>;

Words split(const std::string& text);
std::optional<std::uint64_t> number_at(const Words& words, std::size_t index);

// What any bytes, valid or not, hold.
struct Reading {
  enum class End { clean, more_input, fault };

  Format format = Format::spoj;
  Grids grids;  // Those before the fault, if there is one.
  End end = End::clean;
};

Reading read(const std::string& input);

bool is_past_limit(const Grids& grids, Format format);

// Whether that judge's statement allows the input, in its limits and its exact layout.
bool is_legal(const std::string& input, Format format);

}  // namespace oracle
