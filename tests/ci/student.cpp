#include "student.hpp"

#include <algorithm>
#include <istream>
#include <map>
#include <sstream>
#include <utility>

namespace {

using std::string;

int read_side(const Student& student, std::istream& in) {
  int side = 0;
  in >> side;
  while (student.reads_one_digit && side > 9) side /= 10;
  return side;
}

int go(int place, int step, int wrapping_step, int side) {
  return step != 0 && step == wrapping_step ? (place - 1 + step + side) % side + 1 : place + step;
}

// A student's global variables, which last from one field to the next.
class Board {
 public:
  explicit Board(Student student) : student_(std::move(student)) {}

  void read(std::istream& in, int rows, int columns) {
    rows_ = rows;
    columns_ = columns;
    mines_ = student_.array == Array::counts ? Values() : left_by_reset(mines_);
    counts_ = student_.array == Array::counts ? left_by_reset(counts_) : Values();
    for (int row = 1; row <= rows; ++row) {
      string text;
      in >> text;
      if (row > student_.room_for_rows) continue;
      int column = 0;
      for (const char symbol : text) {
        if (++column > student_.room_for_columns) break;
        if (student_.array != Array::mines) mines_.erase(index_of(row, column));
        if (symbol == '*') mines_[index_of(row, column)] = 1;
      }
    }
  }

  string answer() {
    string text;
    for (int row = 1; row <= rows_; ++row) {
      for (int column = 1; column <= columns_; ++column) {
        if (is_mine(row, column)) {
          text += '*';
        } else {
          int& count = counts_[index_of(row, column)];
          count += mines_around(row, column);
          text += std::to_string(count);
        }
      }
      text += '\n';
    }
    return text;
  }

 private:
  using Values = std::map<int, int>;  // An array by index, less what is blank.

  int row_length() const { return (student_.array == Array::packed_squares ? columns_ : 100) + 2; }
  int index_of(int row, int column) const { return row * row_length() + column; }

  Values left_by_reset(const Values& values) const {
    Values left;
    for (const auto& [index, value] : values) {
      if (student_.not_reset({index / row_length(), index % row_length(), rows_, columns_}))
        left[index] = value;
    }
    return left;
  }

  bool is_mine(int row, int column) const {
    if (student_.array == Array::mines && (row > rows_ || column > columns_)) return false;
    return mines_.count(index_of(row, column)) > 0;
  }

  int mines_around(int row, int column) const {
    int count = 0;
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        const Square neighbor = {go(row, down, student_.wrapping_edge.down, rows_),
                                 go(column, right, student_.wrapping_edge.right, columns_), rows_,
                                 columns_};
        const Step forgotten = student_.forgotten_neighbor;
        if (down == forgotten.down && right == forgotten.right && student_.forgotten_in(neighbor))
          continue;
        if (is_mine(neighbor.row, neighbor.column)) ++count;
      }
    }
    return count;
  }

  Student student_;
  int rows_ = 0, columns_ = 0;
  Values mines_, counts_;
};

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
  Board board(*this);
  for (int index = 0; index < std::min(fields, room_for_fields); ++index) {
    int rows = read_side(*this, in);
    int columns = read_side(*this, in);
    if (swaps_rows_and_columns) std::swap(rows, columns);
    if (rows == 0 && !answers_terminator) break;
    board.read(in, rows, columns);
    if (index == 0 ? blank_line_before_first : blank_line_between) out += '\n';
    if (format == Format::uva) out += header(*this, index);
    out += board.answer();
    if (rows == 0) break;
  }
  return blank_line_after_last ? out + '\n' : out;
}
