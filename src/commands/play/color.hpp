// The classic colours of the squares, as ANSI codes.
#pragma once

#include <map>
#include <string>

namespace commands {

// A theme may make any of the first 16 colours unreadable, so these are from the other 240, which
// are fixed. The numbers have mid tones, which show on black and on white.
inline std::string colored(char symbol) {
  static const std::map<char, const char*> codes = {
      {'0', "38;5;244"},            // Thin grey: the code for dim leaves black text black in xterm.
      {'1', "1;38;5;33"},           // Blue.
      {'2', "1;38;5;28"},           // Green.
      {'3', "1;38;5;196"},          // Red.
      {'4', "1;38;5;62"},           // Navy.
      {'5', "1;38;5;131"},          // Maroon.
      {'6', "1;38;5;30"},           // Teal.
      {'7', "1"},                   // Black, or white on a dark terminal.
      {'8', "1;38;5;244"},          // Grey.
      {'F', "1;38;5;16;48;5;220"},  // Black on yellow.
      {'?', "1;38;5;16;48;5;117"},  // Black on light blue.
      {'*', "1;7"},                 // Reversed.
      {'X', "1;38;5;231;48;5;160"},   // White on red.
      {'!', "1;38;5;231;48;5;127"}};  // White on purple.
  const auto code = codes.find(symbol);
  if (code == codes.end()) return {symbol};
  return std::string("\x1B[") + code->second + 'm' + symbol + "\x1B[0m";
}

}  // namespace commands
