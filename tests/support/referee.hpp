// A naive referee for `play --plain`. It keeps the game as the text of its squares.
#pragma once

#include <cstddef>
#include <string>

#include "grid.hpp"

namespace oracle {

class Referee {
 public:
  explicit Referee(const Grid& mines);

  // `action` is 'o', 'f' or 'c'. Rows and columns count from 0.
  void move(char action, std::size_t row, std::size_t column);

  std::string state() const;
  std::string frame() const;

 private:
  template <class Visit>
  void around(std::size_t row, std::size_t column, Visit visit) const;
  void open(std::size_t row, std::size_t column);

  Grid numbers_;
  Grid shown_;
};

}  // namespace oracle
