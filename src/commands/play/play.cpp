// `play`: sets up the game that the options ask for, and referees it.
#include <cerrno>
#include <chrono>
#include <fstream>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

#include "../board.hpp"
#include "../commands.hpp"
#include "../options.hpp"
#include "../text.hpp"
#include "frame.hpp"
#include "game.hpp"
#include "move.hpp"

namespace commands {
namespace {

using std::string;

constexpr Level beginner = {9, 9, 10};

Level custom_level(const string& size, const string& mines) {
  const auto [rows, columns] = size_from(size, {24, 30});
  const Square most = (rows - 1) * (columns - 1);
  if (most < 10) throw UsageError("--size " + quote(size) + " is too small for 10 mines");
  return {rows, columns, number_from("--mines", mines, 10, most)};
}

std::optional<Level> take_level(Arguments& arguments) {
  if (arguments.take_flag("beginner")) return beginner;
  if (arguments.take_flag("intermediate")) return Level{16, 16, 40};
  if (arguments.take_flag("expert")) return Level{16, 30, 99};
  return std::nullopt;
}

Board load_board(const string& path, ReadBoards read) try {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::system_error(errno, std::generic_category());
  Board first;
  read(file, "*.", [&](Board& board) {
    first = std::move(board);
    return Then::stop;
  });
  if (first.size() == 0) throw std::runtime_error("expected a field, found none");
  if (first.rows > 100 || first.columns > 100) {
    throw std::runtime_error("expected a field of up to 100x100, found " +
                             std::to_string(first.rows) + 'x' + std::to_string(first.columns));
  }
  return first;
} catch (const std::runtime_error& error) {
  throw std::runtime_error(quote(path) + ": " + error.what());
}

Look take_look(Arguments& arguments) {
  const bool plain = arguments.take_flag("--plain");
  const bool color = arguments.take_flag("--color");
  if (plain && color) throw UsageError("give --plain or --color, not both");
  if (plain) return Look::plain;
  return color ? Look::color : Look::monochrome;
}

void referee(Game game, Look look) {
  const bool plain = look == Look::plain;
  using Clock = std::chrono::steady_clock;
  MoveReader moves(/*offers_help=*/!plain);
  std::optional<Clock::time_point> start;
  while (true) {
    const Clock::time_point now = Clock::now();
    if (!start && game.first_open()) start = now;
    const auto elapsed =
        std::chrono::duration_cast<std::chrono::seconds>(now - start.value_or(now));
    print(plain ? plain_frame(game) : terminal_frame(game, elapsed, look));
    if (game.state() != State::playing) return;

    Move move = moves.read(game.board());
    while (!plain && (move.action == Action::malformed || move.action == Action::help)) {
      if (move.action == Action::help) print(moves_line);
      print(prompt);  // A frame would push the message off a small screen.
      move = moves.read(game.board());
    }
    if (move.action == Action::quit) break;
    if (move.action == Action::open) game.open(move.square);
    if (move.action == Action::flag) game.flag(move.square);
    if (move.action == Action::chord) game.chord(move.square);
  }
  if (!plain) print("\n");  // Ends the line of the prompt.
}

}  // namespace

void play(Arguments& arguments, ReadBoards read) {
  const auto path = arguments.take_value("--board");
  const auto size = arguments.take_value("--size");
  const auto mines = arguments.take_value("--mines");
  const auto seed = arguments.take_value("--seed");
  const auto named_level = take_level(arguments);
  const Look look = take_look(arguments);
  arguments.expect_no_more();

  if (path && (named_level || size || mines || seed))
    throw UsageError("--board takes no level, size, mines or seed");
  if (size.has_value() != mines.has_value()) throw UsageError("--size and --mines go together");
  if (size && named_level) throw UsageError("give a level or --size, not both");
  if (path) return referee(Game(load_board(*path, read)), look);
  const Level level = size ? custom_level(*size, *mines) : named_level.value_or(beginner);
  referee(Game(level, seed_from(seed)), look);
}

}  // namespace commands
