// Text in and out. No iostream here: its start-up would be charged to the main job too.
#pragma once

#include <cerrno>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>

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

inline void throw_if_failed(std::FILE* file, const char* fault) {
  if (std::ferror(file)) throw std::runtime_error(std::string(fault) + std::strerror(errno));
}

enum class Flush { later, now };

inline void print(const std::string& text, Flush flush = Flush::later) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  if (flush == Flush::now) std::fflush(stdout);
  throw_if_failed(stdout, "cannot write the output: ");
}

inline void complain(const std::string& message) {
  std::fprintf(stderr, "minesweeper: %s\n", message.c_str());
}

}  // namespace commands
