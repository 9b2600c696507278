// A game as text.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "../board.hpp"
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

// The classic colours, as ANSI codes. A theme may make any of the first 16 unreadable, so these are
// fixed mid tones from the other 240, which show on black and on white.
inline const char* ansi_code(char symbol) {
  switch (symbol) {
    case '0':
      return "2";  // Dim.
    case '1':
      return "1;38;5;33";  // Blue.
    case '2':
      return "1;38;5;28";  // Green.
    case '3':
      return "1;38;5;196";  // Red.
    case '4':
      return "1;38;5;62";  // Navy.
    case '5':
      return "1;38;5;131";  // Maroon.
    case '6':
      return "1;38;5;30";  // Teal.
    case '7':
      return "1";  // Black, or white on a dark terminal.
    case '8':
      return "1;38;5;244";  // Grey.
    case 'F':
      return "1;38;5;16;48;5;220";  // Black on yellow.
    case '?':
      return "1;38;5;16;48;5;117";  // Black on light blue.
    case '*':
      return "1;7";  // Reversed.
    case 'X':
      return "1;38;5;231;48;5;160";  // White on red.
    case '!':
      return "1;38;5;231;48;5;127";  // White on purple.
    default:
      return nullptr;
  }
}

inline std::string painted(char symbol, Look look) {
  const char* code = look == Look::color ? ansi_code(symbol) : nullptr;
  if (code == nullptr) return {symbol};
  return std::string("\x1B[") + code + 'm' + symbol + "\x1B[0m";
}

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
    for (Square column = 0; column < board.columns; ++column)
      text += ' ' + painted(game.symbol(row * board.columns + column), look);
    text += " | " + std::to_string(row + 1) + '\n';
  }
  text += edge + status_line(game, elapsed);
  if (game.state() == State::won) return text + "You won!\n";
  if (game.state() == State::lost)
    return text + "You lost: X exploded, * is a mine, ! is a wrong flag.\n";
  return text + "Moves: ROW COLUMN opens; (f)lag or (c)hord ROW COLUMN, as in \"f 1 2\"; (q)uit\n" +
         prompt;
}

}  // namespace commands
