#include "referee.hpp"

#include <algorithm>

#include "oracle.hpp"

namespace oracle {
namespace {

using std::size_t;

std::ptrdiff_t count_of(const Grid& grid, const std::string& symbols) {
  const std::string text = lines_of(grid);
  return std::count_if(text.begin(), text.end(),
                       [&](char c) { return symbols.find(c) != std::string::npos; });
}

}  // namespace

Referee::Referee(const Grid& mines)
    : numbers_(annotate(mines)), shown_(mines.size(), std::string(mines[0].size(), '#')) {}

template <class Visit>
void Referee::around(size_t row, size_t column, Visit visit) const {
  for (const size_t r : {row - 1, row, row + 1}) {
    for (const size_t c : {column - 1, column, column + 1}) {
      if (r < shown_.size() && c < shown_[0].size() && (r != row || c != column)) visit(r, c);
    }
  }
}

void Referee::open(size_t row, size_t column) {
  char& shown = shown_[row][column];
  if (shown != '#' && shown != '?') return;
  shown = numbers_[row][column] == '*' ? 'X' : numbers_[row][column];
  if (shown == '0') around(row, column, [this](size_t r, size_t c) { open(r, c); });
}

void Referee::move(char action, size_t row, size_t column) {
  char& shown = shown_[row][column];
  if (action == 'o') open(row, column);
  if (const size_t stage = std::string("#F?").find(shown); action == 'f' && stage < 3)
    shown = "F?#"[stage];
  if (action == 'c') {
    char flags = '0';
    around(row, column, [&](size_t r, size_t c) {
      if (shown_[r][c] == 'F') ++flags;
    });
    if (flags == shown) around(row, column, [this](size_t r, size_t c) { open(r, c); });
  }
}

std::string Referee::state() const {
  if (count_of(shown_, "X") > 0) return "lost";
  return count_of(shown_, "#F?") == count_of(numbers_, "*") ? "won" : "playing";
}

std::string Referee::frame() const {
  const std::string now = state();
  Grid rows = shown_;
  for (size_t row = 0; row < rows.size(); ++row) {
    for (size_t column = 0; column < rows[0].size(); ++column) {
      char& shown = rows[row][column];
      const bool mine = numbers_[row][column] == '*';
      if (now == "won" && mine) shown = 'F';
      if (now == "lost" && mine && shown != 'F' && shown != 'X') shown = '*';
      if (now == "lost" && !mine && shown == 'F') shown = '!';
    }
  }
  const auto counter = count_of(numbers_, "*") - count_of(rows, "F!");
  return now + ' ' + std::to_string(rows.size()) + ' ' + std::to_string(rows[0].size()) + ' ' +
         std::to_string(counter) + '\n' + lines_of(rows);
}

}  // namespace oracle
