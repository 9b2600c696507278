// The values of the options that more than one command has. A bad value is a UsageError.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <string>

#include "arguments.hpp"
#include "board.hpp"
#include "text.hpp"

namespace commands {

inline std::uint32_t number_from(const std::string& option, const std::string& word,
                                 std::uint32_t low, std::uint32_t high) {
  if (const auto number = parse_number(word, low, high)) return *number;
  throw UsageError(option + " must be from " + std::to_string(low) + " to " + std::to_string(high) +
                   ", found " + quote(word));
}

// Under MinGW before GCC 9.2, std::random_device gives the same numbers on every run.
inline std::uint32_t mix_with_clock(std::uint32_t number) {
  const auto ticks = std::chrono::system_clock::now().time_since_epoch().count();
  return number ^ static_cast<std::uint32_t>(ticks);
}

// A random one if none is given.
inline std::uint64_t seed_from(const std::optional<std::string>& word) {
  if (!word) return mix_with_clock(std::random_device()());
  if (const auto seed = parse_number<std::uint64_t>(*word, 0, UINT64_MAX)) return *seed;
  throw UsageError("--seed must be a number from 0 to 2^64-1, found " + quote(*word));
}

struct Size {
  Square rows, columns;
};

// The size must fit within `largest`, one way round or the other.
inline Size size_from(const std::string& word, Size largest) {
  const std::size_t cross = word.find_first_of("xX");
  if (cross != std::string::npos) {
    const auto rows = parse_number<Square>(word.substr(0, cross), 1, UINT32_MAX);
    const auto columns = parse_number<Square>(word.substr(cross + 1), 1, UINT32_MAX);
    const auto fit = [&](Square a, Square b) { return a <= largest.rows && b <= largest.columns; };
    if (rows && columns && (fit(*rows, *columns) || fit(*columns, *rows))) return {*rows, *columns};
  }
  const std::string a = std::to_string(largest.rows), b = std::to_string(largest.columns);
  const std::string limit = a + 'x' + b + (a == b ? "" : " or " + b + 'x' + a);
  throw UsageError("--size must be ROWSxCOLUMNS, up to " + limit + ", found " + quote(word));
}

}  // namespace commands
