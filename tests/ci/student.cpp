#include "student.hpp"

#include <algorithm>
#include <cstddef>
#include <istream>
#include <set>
#include <sstream>
#include <utility>

namespace {

using std::string;
using Mines = std::set<std::pair<int, int>>;  // Rows and columns.

int read_side(const Student& student, std::istream& in) {
  int side = 0;
  in >> side;
  while (student.reads_one_digit && side > 9) side /= 10;
  return side;
}

void read_rows(const Student& student, std::istream& in, int rows, Mines& mines) {
  for (int row = 0; row < rows; ++row) {
    string text;
    in >> text;
    if (row >= student.room_for_rows) continue;
    const int columns = std::min(static_cast<int>(text.size()), student.room_for_columns);
    for (int column = 0; column < columns; ++column) {
      mines.erase({row, column});
      if (text[static_cast<std::size_t>(column)] == '*') mines.insert({row, column});
    }
  }
}

int go(int place, int step, int wrapping_step, int side) {
  return step != 0 && step == wrapping_step ? (place + step + side) % side : place + step;
}

string answer(const Student& student, const Mines& mines, int rows, int columns) {
  string text;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      std::size_t count = 0;
      for (const int down : {-1, 0, 1}) {
        for (const int right : {-1, 0, 1}) {
          const Step forgotten = student.forgotten_neighbor;
          if (down == forgotten.down && right == forgotten.right) continue;
          count += mines.count({go(row, down, student.wrapping_edge.down, rows),
                                go(column, right, student.wrapping_edge.right, columns)});
        }
      }
      text += mines.count({row, column}) > 0 ? "*" : std::to_string(count);
    }
    text += '\n';
  }
  return text;
}

string header(const Student& student, int index) {
  const int number = student.first_header + index * student.header_step;
  return "Field #" + std::to_string(student.prints_one_digit ? number % 10 : number) + ":\n";
}

}  // namespace

string Student::solve(const string& input, Format format) const {
  std::istringstream in(input);
  int fields = room_for_fields;
  if (format == Format::spoj) in >> fields;
  string out;
  Mines mines;
  for (int index = 0; index < std::min(fields, room_for_fields); ++index) {
    int rows = read_side(*this, in);
    int columns = read_side(*this, in);
    if (swaps_rows_and_columns) std::swap(rows, columns);
    if (rows == 0 && !answers_terminator) break;
    if (clears_old_mines) mines.clear();
    read_rows(*this, in, rows, mines);
    if (index == 0 ? blank_line_before_first : blank_line_between) out += '\n';
    if (format == Format::uva) out += header(*this, index);
    out += answer(*this, mines, rows, columns);
    if (rows == 0) break;
  }
  return blank_line_after_last ? out + '\n' : out;
}
