// The rules of the classic game.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "../board.hpp"
#include "../flood.hpp"
#include "../random.hpp"

namespace commands {

struct Level {
  Square rows, columns, mines;
};

enum class State { playing, won, lost };

class Game {
 public:
  // The mines are laid at the first open, never on that square.
  Game(Level level, std::uint64_t seed)
      : board_{level.rows, level.columns, {}}, mines_(level.mines), seed_(seed) {
    board_.ground.resize(board_.size());
  }

  // The mines are where the board has them.
  explicit Game(Board board) : board_(std::move(board)) {
    for (const Ground ground : board_.ground) mines_ += ground == Ground::mine ? 1U : 0U;
  }

  void open(Square start) {
    if (!first_open_ && covers_[start] != Cover::flag) {
      first_open_ = start;
      if (seed_) lay_mines(start, *seed_);
    }
    Flood().fill(board_, start, [this](Square square) {
      if (covers_[square] == Cover::flag || covers_[square] == Cover::open) return false;
      covers_[square] = Cover::open;
      if (board_.is_mine(square)) {
        exploded_ = true;
        return false;
      }
      ++safe_opened_;
      return mines_around(square) == 0;
    });
  }

  void flag(Square square) {
    Cover& cover = covers_[square];
    if (cover == Cover::hidden) {
      cover = Cover::flag;
    } else if (cover == Cover::flag) {
      cover = Cover::question;
    } else if (cover == Cover::question) {
      cover = Cover::hidden;
    }
  }

  void chord(Square square) {
    int flags = 0;
    board_.for_each_neighbor(square,
                             [&](Square other) { flags += covers_[other] == Cover::flag ? 1 : 0; });
    if (covers_[square] != Cover::open || flags != mines_around(square)) return;
    board_.for_each_neighbor(square, [this](Square other) { open(other); });
  }

  const Board& board() const { return board_; }
  std::optional<std::uint64_t> seed() const { return seed_; }
  std::optional<Square> first_open() const { return first_open_; }

  State state() const {
    if (exploded_) return State::lost;
    return safe_opened_ + mines_ == board_.size() ? State::won : State::playing;
  }

  std::int64_t counter() const {
    if (state() == State::won) return 0;
    return std::int64_t{mines_} - std::count(covers_.begin(), covers_.end(), Cover::flag);
  }

  char symbol(Square square) const {
    const Cover cover = covers_[square];
    const bool mine = board_.is_mine(square);
    if (cover == Cover::open) return mine ? 'X' : static_cast<char>('0' + mines_around(square));
    if (state() == State::won) return 'F';
    if (cover == Cover::flag) return state() == State::lost && !mine ? '!' : 'F';
    if (state() == State::lost && mine) return '*';
    return cover == Cover::question ? '?' : '#';
  }

 private:
  enum class Cover { hidden, flag, question, open };

  // Users replay seeds, so this must never change.
  void lay_mines(Square spared, std::uint64_t seed) {
    Random random(seed);
    for (Square laid = 0; laid < mines_;) {
      const Square square = draw_below(random, board_.size());
      if (square == spared || board_.is_mine(square)) continue;
      board_.ground[square] = Ground::mine;
      ++laid;
    }
  }

  int mines_around(Square square) const {
    int mines = 0;
    board_.for_each_neighbor(square, [&](Square other) { mines += board_.is_mine(other) ? 1 : 0; });
    return mines;
  }

  Board board_;
  std::vector<Cover> covers_ = std::vector<Cover>(board_.size(), Cover::hidden);
  Square mines_ = 0;
  Square safe_opened_ = 0;
  bool exploded_ = false;
  std::optional<std::uint64_t> seed_;
  std::optional<Square> first_open_;
};

}  // namespace commands
