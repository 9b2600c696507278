// Reads the input of a student's sample for one judge, to name its first fault.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>

#include "../support/oracle.hpp"

namespace sample {

using oracle::number_at;
using oracle::Words;

struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline bool is_row_at(const Words& words, std::size_t index) {
  return index < words.size() && words[index].find_first_not_of("*.") == std::string::npos;
}

// Only the row that follows tells a size from rows of digits.
inline bool is_size_at(const Words& words, std::size_t index) {
  return number_at(words, index) && is_row_at(words, index + 2) &&
         number_at(words, index + 1) == words[index + 2].size();
}

inline bool at_uvas_end(const Words& words) {
  return words.size() >= 2 && words[0] == "0" && words[1] == "0";
}

inline Grid take_field(Words& words, std::size_t number) {
  const std::string field = "field " + std::to_string(number) + " of that sample ";
  const auto rows = number_at(words, 0).value_or(0), columns = number_at(words, 1).value_or(0);
  if (rows == 0 || columns == 0)
    throw Fault(field + "is malformed: its size must be two numbers, each 1 or more");
  const std::string size = words[0] + " x " + words[1];
  words.erase(words.begin(), words.begin() + 2);

  Grid grid;
  for (; is_row_at(words, 0); words.pop_front()) grid.push_back(words[0]);
  if (grid.size() < rows && !words.empty() && !is_size_at(words, 0) && !at_uvas_end(words))
    throw Fault(field + "is malformed: a row may hold only '*' and '.'");
  const auto fits = [&](const std::string& row) { return row.size() == columns; };
  if (grid.size() != rows || !std::all_of(grid.begin(), grid.end(), fits))
    throw Fault(field + "does not match its size, " + size);
  return grid;
}

inline Grids read_for_spoj(Words words) {
  const auto count = number_at(words, 0);
  const bool starts_with_size = number_at(words, 1) && !number_at(words, 2);
  if (!count || starts_with_size) throw Fault("that sample has no count before its first size");
  words.pop_front();
  Grids grids;
  while (is_size_at(words, 0) || (grids.size() < *count && !words.empty()))
    grids.push_back(take_field(words, grids.size() + 1));
  if (grids.size() > *count) throw Fault("that sample has more fields than its count says");
  if (grids.size() < *count) throw Fault("that sample has fewer fields than its count says");
  if (grids.empty()) throw Fault("that sample has a count of 0, which the judge never gives");
  if (!words.empty()) throw Fault("that sample goes on after its last field");
  return grids;
}

inline Grids read_for_uva(Words words) {
  if (number_at(words, 0) && is_size_at(words, 1))
    throw Fault("that sample starts with a count, which UVa never gives");
  Grids grids;
  while (!words.empty() && !at_uvas_end(words))
    grids.push_back(take_field(words, grids.size() + 1));
  if (words.size() != 2) throw Fault("that sample must end with \"0 0\", and nothing after it");
  return grids;
}

// The fields may be past the judge's limits. Any other fault throws, in words to follow "but".
inline Grids read(const std::string& input, Format judge) {
  const Words words = oracle::split(input);
  return judge == Format::uva ? read_for_uva(words) : read_for_spoj(words);
}

}  // namespace sample
