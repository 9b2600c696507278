// `generate`: prints random input. Users replay seeds, so the draws and their order must not
// change.
#include <cstdint>
#include <optional>
#include <string>

#include "commands.hpp"
#include "options.hpp"
#include "random.hpp"
#include "text.hpp"

namespace commands {
namespace {

// From `low` to `high`. Bugs live at the two ends, so each gets a sixth of the draws besides.
Square draw_favoring_ends(Random& random, Square low, Square high) {
  const Square die = draw_below(random, 6);
  if (die == 0) return low;
  if (die == 1) return high;
  return low + draw_below(random, high - low + 1);
}

// Half of the fields are small enough to check by hand.
Size draw_size(Random& random) {
  const Square longest = draw_below(random, 2) == 0 ? 5 : 100;
  const Square rows = draw_favoring_ends(random, 1, longest);
  const Square columns = draw_favoring_ends(random, 1, longest);
  return {rows, columns};
}

// Each square is a mine with the chance of mines left over squares left. That makes every layout
// equally likely, and needs no memory of the rows that are out.
void print_field(Random& random, Size size, Square mines) {
  print(std::to_string(size.rows) + ' ' + std::to_string(size.columns) + '\n');
  std::string line(size.columns + 1, '\n');
  for (Square squares = size.rows * size.columns; squares > 0;) {
    for (Square column = 0; column < size.columns; ++column, --squares) {
      const bool mine = draw_below(random, squares) < mines;
      line[column] = mine ? '*' : '.';
      mines -= mine ? 1 : 0;
    }
    print(line);
  }
}

}  // namespace

void generate(Arguments& arguments) {
  const auto seed_word = arguments.take_value("--seed");
  const auto fields_word = arguments.take_value("--fields");
  const auto size_word = arguments.take_value("--size");
  const auto mines_word = arguments.take_value("--mines");
  const bool uva = arguments.take_flag("--uva");
  arguments.expect_no_more();

  if (mines_word && !size_word) throw UsageError("--mines needs --size");
  Random random(seed_from(seed_word));
  const std::uint32_t fields = number_from("--fields", fields_word.value_or("100"), 1, 1000000000);
  Size size = size_word ? size_from(*size_word, {10000, 10000}) : Size{};
  Square mines = mines_word ? number_from("--mines", *mines_word, 0, size.rows * size.columns) : 0;

  if (!uva) print(std::to_string(fields) + '\n');
  for (std::uint32_t field = 0; field < fields; ++field) {
    if (!size_word) size = draw_size(random);
    if (!mines_word) mines = draw_favoring_ends(random, 0, size.rows * size.columns);
    print_field(random, size, mines);
  }
  if (uva) print("0 0\n");
}

}  // namespace commands
