// `lagoon`: counts the regions of sand. Muck is read as mines.
#include "flood.hpp"
#include "jobs.hpp"

namespace commands {

void lagoon(Arguments& arguments, ReadBoards read_muck) {
  const bool plain = arguments.take_flag("--plain");
  arguments.expect_no_more();

  Flood flood;
  read_muck(stdin, [&](Board& board) {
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
