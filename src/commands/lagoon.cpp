// `lagoon`: counts the regions of sand. Muck is read as mines.
#include <cstdint>
#include <iostream>
#include <string>

#include "board.hpp"
#include "commands.hpp"
#include "flood.hpp"
#include "text.hpp"

namespace commands {

void lagoon(Arguments& arguments, ReadBoards read) {
  const bool plain = arguments.take_flag("--plain");
  arguments.expect_no_more(Reads::fields);

  Flood flood;
  read(std::cin, "Mm.", [&](Board& board) {
    const std::uint32_t regions = flood.count_regions(board, [&](Square square) {
      if (board.is_mine(square)) return false;
      board.ground[square] = Ground::mine;  // Sand that has been counted is as good as muck.
      return true;
    });
    if (!plain) print("The number of muck free spots in the input:\n");
    print(std::to_string(regions) + '\n');
    return Then::go_on;
  });
}

}  // namespace commands
