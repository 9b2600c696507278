// The solution that a first course teaches, for the benchmark to compare with. PROG0029 only.
#include <iostream>
#include <string>
#include <vector>

namespace {

using Field = std::vector<std::string>;

int mines_around(const Field& field, int row, int column) {
  const int rows = static_cast<int>(field.size());
  const int columns = static_cast<int>(field[0].size());
  int count = 0;
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + 1; ++c) {
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (field[static_cast<std::size_t>(r)][static_cast<std::size_t>(c)] == '*') ++count;
    }
  }
  return count;
}

}  // namespace

int main() {
  int fields = 0;
  std::cin >> fields;
  for (int index = 0; index < fields; ++index) {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::cin >> rows >> columns;
    Field field(rows);
    for (std::string& row : field) std::cin >> row;

    if (index > 0) std::cout << '\n';
    for (std::size_t row = 0; row < rows; ++row) {
      std::string line = field[row];
      for (std::size_t column = 0; column < columns; ++column) {
        if (line[column] == '*') continue;
        line[column] = static_cast<char>(
            '0' + mines_around(field, static_cast<int>(row), static_cast<int>(column)));
      }
      std::cout << line << '\n';
    }
  }
  return 0;
}
