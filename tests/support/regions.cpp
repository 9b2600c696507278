#include "regions.hpp"

#include <algorithm>
#include <set>

namespace oracle {
namespace {

using std::size_t;

struct Place {
  size_t row, column;
};
using Places = std::vector<Place>;

class Geometry {
 public:
  Geometry(const Grid& grid, Adjacency adjacency)
      : rows_(grid.size()), columns_(grid[0].size()), adjacency_(adjacency) {}

  bool touch(Place a, Place b) const {
    const size_t down = distance(a.row, b.row, rows_);
    const size_t across = distance(a.column, b.column, columns_);
    return (adjacency_.diagonals ? std::max(down, across) : down + across) == 1;
  }

  size_t count_touching(Place place, const Places& others) const {
    size_t count = 0;
    for (const Place other : others) count += touch(place, other) ? 1U : 0U;
    return count;
  }

  // Each place starts with a label of its own, and places that touch come to share one.
  size_t count_groups(const Places& places) const {
    std::vector<size_t> labels;
    for (size_t i = 0; i < places.size(); ++i) {
      labels.push_back(i);
      for (size_t j = 0; j < i; ++j) {
        const size_t old_label = labels[j];
        if (touch(places[i], places[j])) std::replace(labels.begin(), labels.end(), old_label, i);
      }
    }
    return std::set<size_t>(labels.begin(), labels.end()).size();
  }

 private:
  size_t distance(size_t a, size_t b, size_t side) const {
    const size_t direct = std::max(a, b) - std::min(a, b);
    return adjacency_.torus ? std::min(direct, side - direct) : direct;
  }

  size_t rows_, columns_;
  Adjacency adjacency_;
};

Places places_of(const Grid& grid, char symbol) {
  Places places;
  for (size_t row = 0; row < grid.size(); ++row) {
    for (size_t column = 0; column < grid[0].size(); ++column) {
      if (grid[row][column] == symbol) places.push_back({row, column});
    }
  }
  return places;
}

}  // namespace

size_t count_regions(const Grid& grid) {
  return Geometry(grid, {}).count_groups(places_of(grid, '.'));
}

std::string stats_of(const Grid& grid, Adjacency adjacency) {
  const Geometry geometry(grid, adjacency);
  const Places mines = places_of(grid, '*');
  size_t total = 0;
  Places zeros;
  Places numbered;
  for (const Place blank : places_of(grid, '.')) {
    const size_t number = geometry.count_touching(blank, mines);
    total += number;
    (number == 0 ? zeros : numbered).push_back(blank);
  }
  Places inland;
  for (const Place place : numbered) {
    if (geometry.count_touching(place, zeros) == 0) inland.push_back(place);
  }
  const size_t openings = geometry.count_groups(zeros);
  std::string text = std::to_string(grid.size());
  for (const size_t value : {grid[0].size(), mines.size(), total, openings,
                             geometry.count_groups(inland), openings + inland.size()}) {
    text += '\t' + std::to_string(value);
  }
  return text;
}

}  // namespace oracle
