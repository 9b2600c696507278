#include "sample.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>

#include "../support/oracle.hpp"

namespace {

using oracle::number_at;
using oracle::Words;
using std::size_t;
using std::string;

struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

bool is_row_at(const Words& words, size_t index) {
  return index < words.size() && words[index].find_first_not_of("*.") == string::npos;
}

// Only the row that follows tells a size from rows of digits.
bool is_size_at(const Words& words, size_t index) {
  return number_at(words, index) && is_row_at(words, index + 2) &&
         number_at(words, index + 1) == words[index + 2].size();
}

bool at_uvas_end(const Words& words) {
  return words.size() >= 2 && words[0] == "0" && words[1] == "0";
}

Grid take_field(Words& words, size_t number) {
  const string field = "field " + std::to_string(number) + " of that sample ";
  const std::uint64_t rows = number_at(words, 0).value_or(0);
  const std::uint64_t columns = number_at(words, 1).value_or(0);
  if (rows == 0 || columns == 0)
    throw Fault(field + "is malformed: its size must be two numbers, each 1 or more");
  const string size = words[0] + " x " + words[1];
  words.erase(words.begin(), words.begin() + 2);

  Grid grid;
  for (; is_row_at(words, 0); words.pop_front()) grid.push_back(words[0]);
  if (grid.size() < rows && !words.empty() && !is_size_at(words, 0) && !at_uvas_end(words))
    throw Fault(field + "is malformed: a row may hold only '*' and '.'");
  const auto fits = [&](const string& row) { return row.size() == columns; };
  if (grid.size() != rows || !std::all_of(grid.begin(), grid.end(), fits))
    throw Fault(field + "does not match its size, " + size);
  return grid;
}

Grids read_for_spoj(Words words) {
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

Grids read_for_uva(Words words) {
  if (number_at(words, 0) && is_size_at(words, 1))
    throw Fault("that sample starts with a count, which UVa never gives");
  Grids grids;
  while (!words.empty() && !at_uvas_end(words))
    grids.push_back(take_field(words, grids.size() + 1));
  if (words.size() > 2) throw Fault("that sample must end with \"0 0\", and nothing after it");
  return grids;
}

}  // namespace

Examination examine(const string& input, Format judge) try {
  const Words words = oracle::split(input);
  if (words.empty()) throw Fault("that sample's input is empty");
  const Grids grids = judge == Format::uva ? read_for_uva(words) : read_for_spoj(words);
  const bool too_large = oracle::is_past_limit(grids, judge);
  return {too_large ? "that sample is past the judge's limit of 100" : "", grids};
} catch (const Fault& fault) {
  return {fault.what(), std::nullopt};
}
