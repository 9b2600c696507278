// Reads the input of a student's sample for one judge. It stops at the first wrong word, and says
// what was needed there and what was found.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>

#include "../../src/commands/text.hpp"
#include "../support/oracle.hpp"

namespace sample {

using oracle::number_at;
using oracle::Words;

struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A long word is cut here, since quote() would end it in dots that look like squares.
inline std::string show(const std::string& word) {
  const std::string start = word.substr(0, 20);
  std::string text = commands::quote(start);
  if (start != word) text += " (cut short)";
  if (std::any_of(start.begin(), start.end(), [](char c) { return c < ' ' || c > '~'; }))
    text += R"( (\x.. is a byte outside printable ASCII))";
  return text;
}

inline std::string show_at(const Words& words, std::size_t index) {
  return index < words.size() ? show(words[index]) : "the end of the input";
}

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

// `field` is how a fault names the field.
inline std::string take_row(Words& words, const std::string& field, std::size_t number,
                            std::uint64_t columns) {
  const std::string row = "row " + std::to_string(number);
  if (words.empty() || at_uvas_end(words) || is_size_at(words, 0))
    throw Fault(field + " has no " + row);
  std::string squares = words[0];
  words.pop_front();
  const std::size_t stray = squares.find_first_not_of("*.");
  if (stray != std::string::npos)
    throw Fault(field + " may hold only '*' and '.': " + row + ", column " +
                std::to_string(stray + 1) + " has " + show(squares.substr(stray)));
  if (squares.size() != columns)
    throw Fault(field + " needs rows of " + std::to_string(columns) + " with no spaces: " + row +
                " is " + show(squares) + ", " + std::to_string(squares.size()) + " long");
  return squares;
}

inline Grid take_field(Words& words, std::size_t number) {
  std::string field = "field " + std::to_string(number) + " of that sample";
  const std::string no_size = field + " must start with its size, two numbers above 0: found ";
  const auto rows = number_at(words, 0).value_or(0), columns = number_at(words, 1).value_or(0);
  if (rows == 0) throw Fault(no_size + show_at(words, 0));
  if (columns == 0) throw Fault(no_size + show(words[0]) + ", then " + show_at(words, 1));
  field += " (" + words[0] + " x " + words[1] + ")";
  words.erase(words.begin(), words.begin() + 2);

  Grid grid;
  while (grid.size() < rows) grid.push_back(take_row(words, field, grid.size() + 1, columns));
  if (is_row_at(words, 0))
    throw Fault(field + " goes on after its last row, with " + show(words[0]));
  return grid;
}

inline Grids read_for_spoj(Words words) {
  const char* const numbers_before[] = {"", "one, then ", "two, then "};
  for (std::size_t index = 0; index < 3; ++index) {
    if (!number_at(words, index))
      throw Fault("that sample must start with three numbers (count, rows, columns): found " +
                  (numbers_before[index] + show_at(words, index)));
  }
  const std::uint64_t count = *number_at(words, 0);
  if (count == 0) throw Fault("that sample has a count of 0, which the judge never gives");
  words.pop_front();

  Grids grids;
  while (grids.size() < count) {
    if (words.empty()) throw Fault("that sample has fewer fields than its count says");
    grids.push_back(take_field(words, grids.size() + 1));
  }
  if (is_size_at(words, 0)) throw Fault("that sample has more fields than its count says");
  if (!words.empty())
    throw Fault("that sample goes on after its last field, with " + show(words[0]));
  return grids;
}

// After a field, "0 0" may be left out: read_input() of cmake/test_set.cmake adds it.
inline Grids read_for_uva(Words words) {
  if (number_at(words, 0) && is_size_at(words, 1))
    throw Fault("that sample starts with a count, which UVa never gives");
  Grids grids;
  while (!at_uvas_end(words)) {
    grids.push_back(take_field(words, grids.size() + 1));
    if (words.empty()) return grids;
  }
  if (words.size() > 2) throw Fault("that sample goes on after \"0 0\", with " + show(words[2]));
  return grids;
}

// The input is as it was saved, so all that a fault quotes is in the student's file. The fields may
// be past the judge's limits. Any other fault throws, in words to follow "but".
inline Grids read(std::string input, Format judge) {
  const std::string byte_order_mark = "\xEF\xBB\xBF";  // Files that were joined have several.
  for (std::size_t at = 0; (at = input.find(byte_order_mark, at)) != std::string::npos;)
    input.replace(at, byte_order_mark.size(), " ");
  const Words words = oracle::split(input);
  return judge == Format::uva ? read_for_uva(words) : read_for_spoj(words);
}

}  // namespace sample
