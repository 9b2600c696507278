// Reads a player's moves from stdin, one a line.
#pragma once

#include <cctype>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <iostream>
#include <string>
#include <system_error>
#include <vector>

#include "../board.hpp"
#include "../text.hpp"

namespace commands {

enum class Action { open, flag, chord, help, quit, malformed };

struct Move {
  Action action;
  Square square = 0;
};

class MoveReader {
 public:
  // For a solver, "help" is as malformed as any other word.
  explicit MoveReader(bool offers_help) : offers_help_(offers_help) {}

  // The end of input is a quit. A malformed move has been reported on stderr.
  Move read(const Board& board) {
    std::cout.flush();  // Unlike std::cin, C's stdin is not tied to it.
    do {
      if (std::feof(stdin)) return {Action::quit};
      read_words();
    } while (words_.empty());

    if (std::isdigit(static_cast<unsigned char>(words_[0][0])))
      words_.insert(words_.begin(), "open");
    const Action action = action_named(words_[0]);
    if (action == Action::malformed) return reject(0, "a row, open, flag, chord or quit");
    words_.resize(max_words);
    if (action == Action::help || action == Action::quit)
      return words_[1].empty() ? Move{action} : reject(1, "end of line");
    const auto row = parse_number<Square>(words_[1], 1, board.rows);
    if (!row) return reject(1, "a row from 1 to " + std::to_string(board.rows));
    const auto column = parse_number<Square>(words_[2], 1, board.columns);
    if (!column) return reject(2, "a column from 1 to " + std::to_string(board.columns));
    if (!words_[3].empty()) return reject(3, "end of line");
    return {action, (*row - 1) * board.columns + *column - 1};
  }

 private:
  // No more of a line is kept, however long it is. Both are past what any move needs.
  static constexpr std::size_t max_words = 4;
  static constexpr std::size_t max_word_size = 20;

  Action action_named(std::string word) const {
    for (char& c : word) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    if (word == "open" || word == "o") return Action::open;
    if (word == "flag" || word == "f") return Action::flag;
    if (word == "chord" || word == "c") return Action::chord;
    if (offers_help_ && (word == "help" || word == "h")) return Action::help;
    if (word == "quit" || word == "q") return Action::quit;
    return Action::malformed;
  }

  // Gives any line end as LF. A CR counts at once: to look for its LF would be to wait.
  int next_byte() {
    int c = std::getchar();
    if (after_cr_ && c == '\n') c = std::getchar();
    if (std::ferror(stdin))
      throw std::system_error(errno, std::generic_category(), "cannot read the input");
    after_cr_ = c == '\r';
    return after_cr_ ? '\n' : c;
  }

  void read_words() {
    ++line_;
    words_.clear();
    std::string word;
    for (int c = 0; c != '\n' && c != EOF;) {
      c = next_byte();
      if (c != '\n' && c != EOF && c != ' ' && c != '\t') {
        if (word.size() == max_word_size) word += "...";  // So that a cut number is no number.
        if (word.size() < max_word_size) word += static_cast<char>(c);
        if (line_ == 1 && word == "\xEF\xBB\xBF") word.clear();  // Byte order mark.
      } else if (!word.empty()) {
        if (words_.size() < max_words) words_.push_back(word);
        word.clear();
      }
    }
  }

  Move reject(std::size_t index, const std::string& expected) const {
    const std::string found = words_[index].empty() ? "end of line" : quote(words_[index]);
    complain("line " + std::to_string(line_) + ": expected " + expected + ", found " + found);
    return {Action::malformed};
  }

  bool offers_help_;
  std::vector<std::string> words_;
  std::uint64_t line_ = 0;
  bool after_cr_ = false;
};

}  // namespace commands
