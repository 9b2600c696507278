#include "grid.hpp"

#include <algorithm>

using std::size_t;

size_t draw(std::mt19937& random, size_t bound) { return random() % bound; }

Grid random_grid(std::mt19937& random, size_t rows, size_t columns, size_t percent_mines) {
  Grid grid(rows, std::string(columns, '.'));
  for (std::string& row : grid) {
    for (char& square : row) {
      if (draw(random, 100) < percent_mines) square = '*';
    }
  }
  return grid;
}

Grids random_grids(std::mt19937& random, size_t count, size_t max_side) {
  Grids grids;
  while (grids.size() < count) {
    const size_t rows = 1 + draw(random, max_side);
    const size_t columns = 1 + draw(random, max_side);
    grids.push_back(random_grid(random, rows, columns, draw(random, 101)));
  }
  return grids;
}

Grids all_grids(size_t max_squares) {
  Grids grids;
  for (size_t rows = 1; rows <= max_squares; ++rows) {
    for (size_t columns = 1; rows * columns <= max_squares; ++columns) {
      for (size_t mines = 0; mines < size_t{1} << (rows * columns); ++mines) {
        Grid& grid = grids.emplace_back(rows, std::string(columns, '.'));
        for (size_t i = 0; i < rows * columns; ++i) {
          if ((mines >> i) % 2 == 1) grid[i / columns][i % columns] = '*';
        }
      }
    }
  }
  return grids;
}

size_t mines_in(const Grid& grid) {
  const std::string text = lines_of(grid);
  return static_cast<size_t>(std::count(text.begin(), text.end(), '*'));
}

Grid complement(Grid grid) {
  for (std::string& row : grid) {
    for (char& square : row) {
      if (square != '_') square = square == '*' ? '.' : '*';
    }
  }
  return grid;
}

std::string lines_of(const Grid& grid) {
  std::string text;
  for (const std::string& row : grid) text += row + '\n';
  return text;
}

std::string input_of(const Grids& grids, Format format) {
  std::string text = format == Format::spoj ? std::to_string(grids.size()) + '\n' : "";
  for (const Grid& grid : grids) {
    text += std::to_string(grid.size()) + ' ' + std::to_string(grid[0].size()) + '\n';
    text += lines_of(grid);
  }
  return format == Format::uva ? text + "0 0\n" : text;
}

std::string replace_all(const std::string& text, char from, const std::string& to) {
  std::string result;
  for (const char c : text) result += c == from ? to : std::string(1, c);
  return result;
}
