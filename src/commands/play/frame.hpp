// A game as text.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "../board.hpp"
#include "color.hpp"
#include "game.hpp"

namespace commands {

enum class Look { plain, monochrome, color };

// For a solver: "STATE ROWS COLUMNS COUNTER", then the rows.
inline std::string plain_frame(const Game& game) {
  const Board& board = game.board();
  std::string text = "playing ";
  if (game.state() != State::playing) text = game.state() == State::won ? "won " : "lost ";
  text += std::to_string(board.rows) + ' ' + std::to_string(board.columns) + ' ' +
          std::to_string(game.counter()) + '\n';
  for (Square square = 0; square < board.size(); ++square) {
    text += game.symbol(square);
    if ((square + 1) % board.columns == 0) text += '\n';
  }
  return text;
}

inline std::string right_aligned(Square number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - digits.size(), ' ') + digits;
}

// The numbers of the columns, written downwards so that each is as narrow as its square.
inline std::string column_ruler(Square columns, std::size_t margin) {
  const std::size_t height = std::to_string(columns).size();
  std::string text;
  for (std::size_t digit = 0; digit < height; ++digit) {
    text += std::string(margin, ' ');
    for (Square column = 1; column <= columns; ++column)
      text += {' ', right_aligned(column, height)[digit]};
    text += '\n';
  }
  return text;
}

// The seed and the first open are what it takes to play the game again.
inline std::string status_line(const Game& game, std::chrono::seconds elapsed) {
  std::string text = "Mines left: " + std::to_string(game.counter()) +
                     "   Time: " + std::to_string(elapsed.count()) + " s";
  if (!game.seed()) return text + '\n';
  text += "   Seed: " + std::to_string(*game.seed());
  if (const auto first = game.first_open()) {
    const Square columns = game.board().columns;
    text += "   First open: " + std::to_string(*first / columns + 1) + ' ' +
            std::to_string(*first % columns + 1);
  }
  return text + '\n';
}

constexpr const char* moves_line =
    "Moves: ROW COLUMN opens; (f)lag or (c)hord ROW COLUMN, as in \"f 1 2\"; (q)uit\n";
constexpr const char* prompt = "> ";

// For a person. Expert fits a terminal of 80 by 24.
inline std::string terminal_frame(const Game& game, std::chrono::seconds elapsed, Look look) {
  const Board& board = game.board();
  const std::size_t width = std::to_string(board.rows).size();
  const std::string edge =
      std::string(width, ' ') + " +" + std::string(2 * board.columns + 1, '-') + "+\n";
  std::string text = '\n' + column_ruler(board.columns, width + 2) + edge;
  for (Square row = 0; row < board.rows; ++row) {
    text += right_aligned(row + 1, width) + " |";
    for (Square column = 0; column < board.columns; ++column) {
      const char symbol = game.symbol(row * board.columns + column);
      text += ' ' + (look == Look::color ? colored(symbol) : std::string{symbol});
    }
    text += " | " + std::to_string(row + 1) + '\n';
  }
  text += edge + status_line(game, elapsed);
  if (game.state() == State::won) return text + "You won!\n";
  if (game.state() == State::lost)
    return text + "You lost: X exploded, * is a mine, ! is a wrong flag.\n";
  return text + moves_line + prompt;
}

}  // namespace commands
