// Text in and out.
#pragma once

#include <charconv>
#include <cstdio>
#include <iostream>
#include <optional>
#include <string>
#include <system_error>

namespace commands {

// Nothing unless the word is all digits and lies in the range.
template <class Number>
std::optional<Number> parse_number(const std::string& word, Number low, Number high) {
  Number value = 0;
  const char* end = word.data() + word.size();
  const std::from_chars_result read = std::from_chars(word.data(), end, value);
  if (read.ec != std::errc() || read.ptr != end || value < low || value > high) return std::nullopt;
  return value;
}

// The word as a message may show it: in quotes, in ASCII, and not too long.
inline std::string quote(const std::string& word) {
  std::string text;
  for (const char c : word) {
    if (text.size() >= 80) return "'" + text + "...'";
    char shown[8];
    std::snprintf(shown, sizeof shown, c >= ' ' && c <= '~' ? "%c" : "\\x%02X",
                  static_cast<unsigned char>(c));
    text += shown;
  }
  return "'" + text + "'";
}

// A failed write throws, as main has set std::cout to.
inline void print(const std::string& text) { std::cout << text; }

inline void complain(const std::string& message) { std::cerr << "minesweeper: " + message + '\n'; }

}  // namespace commands
