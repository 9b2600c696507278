// Boards for tests, and the text that holds them.
#pragma once

#include <cstddef>
#include <random>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;  // Rows of '*' and '.', and for `stats` also '_'.
using Grids = std::vector<Grid>;

enum class Format { spoj, uva };

// From 0 to bound - 1. The standard distributions differ between libraries; this does not.
std::size_t draw(std::mt19937& random, std::size_t bound);

Grid random_grid(std::mt19937& random, std::size_t rows, std::size_t columns,
                 std::size_t percent_mines);

// Grids of any density with sides from 1 to max_side.
Grids random_grids(std::mt19937& random, std::size_t count, std::size_t max_side);

// Every grid of every shape with at most that many squares.
Grids all_grids(std::size_t max_squares);

std::size_t mines_in(const Grid& grid);
Grid complement(Grid grid);

std::string lines_of(const Grid& grid);
std::string input_of(const Grids& grids, Format format = Format::spoj);
std::string replace_all(const std::string& text, char from, const std::string& to);
