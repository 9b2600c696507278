#include "oracle.hpp"

#include <algorithm>

namespace oracle {

using std::size_t;

Words split(const std::string& text) {
  Words words;
  const char* space = " \t\r\n\x1A";
  for (size_t from = text.find_first_not_of(space); from != std::string::npos;) {
    const size_t to = text.find_first_of(space, from);
    words.push_back(text.substr(from, to - from));
    from = text.find_first_not_of(space, to);
  }
  return words;
}

std::optional<std::uint64_t> number_at(const Words& words, size_t index) {
  if (index >= words.size() || words[index].size() > 19) return {};
  if (words[index].find_first_not_of("0123456789") != std::string::npos) return {};
  return std::stoull(words[index]);
}

static std::optional<Grid> take_grid(Words& words) {
  const std::uint64_t rows = number_at(words, 0).value_or(0);
  const std::uint64_t columns = number_at(words, 1).value_or(0);
  if (std::min(rows, columns) < 1 || std::max(rows, columns) > 10000) return {};
  words.erase(words.begin(), words.begin() + 2);
  Grid grid;
  for (; grid.size() < rows; words.pop_front()) {
    if (words.empty() || words[0].size() != columns) return {};
    if (words[0].find_first_not_of("*.") != std::string::npos) return {};
    grid.push_back(words[0]);
  }
  return grid;
}

Grid annotate(const Grid& grid) {
  Grid answer = grid;
  for (size_t row = 0; row < grid.size(); ++row) {
    for (size_t column = 0; column < grid[0].size(); ++column) {
      if (grid[row][column] == '*') continue;
      answer[row][column] = '0';
      for (size_t r = row == 0 ? 0 : row - 1; r <= row + 1 && r < grid.size(); ++r) {
        for (size_t c = column == 0 ? 0 : column - 1; c <= column + 1 && c < grid[0].size(); ++c) {
          if (grid[r][c] == '*') ++answer[row][column];
        }
      }
    }
  }
  return answer;
}

std::string output_of(const Grids& grids, Format format) {
  std::string text;
  for (size_t i = 0; i < grids.size(); ++i) {
    if (i > 0) text += '\n';
    if (format == Format::uva) text += "Field #" + std::to_string(i + 1) + ":\n";
    text += lines_of(annotate(grids[i]));
  }
  return text;
}

Reading read(const std::string& input) {
  using End = Reading::End;
  Words words = split(input.rfind("\xEF\xBB\xBF", 0) == 0 ? input.substr(3) : input);
  const auto at_terminator = [&] { return number_at(words, 0) == 0U && number_at(words, 1) == 0U; };
  const auto count = number_at(words, 0);
  if (!count || *count > 1000000000) return {Format::spoj, {}, End::fault};

  const bool counted = !at_terminator() && (!number_at(words, 1) || number_at(words, 2));
  Reading reading{counted ? Format::spoj : Format::uva, {}, End::clean};
  if (counted) words.pop_front();
  while (counted ? reading.grids.size() < *count : !words.empty() && !at_terminator()) {
    const auto grid = take_grid(words);
    if (!grid) return {reading.format, reading.grids, End::fault};
    reading.grids.push_back(*grid);
  }
  if (counted && !words.empty()) reading.end = End::more_input;
  return reading;
}

bool is_past_limit(const Grids& grids, Format format) {
  if (format == Format::spoj && grids.size() > 100) return true;
  const auto is_large = [](const Grid& grid) { return grid.size() > 100 || grid[0].size() > 100; };
  return std::any_of(grids.begin(), grids.end(), is_large);
}

bool is_legal(const std::string& input, Format format) {
  const Grids grids = read(input).grids;
  if (format == Format::spoj && grids.empty()) return false;
  return !is_past_limit(grids, format) && input == input_of(grids, format);
}

}  // namespace oracle
