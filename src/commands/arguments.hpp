// The words after a command's name. It takes the ones it knows; any other is a UsageError.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "text.hpp"

namespace commands {

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// For a word that is probably the name of an input file.
inline std::string redirection_hint(const std::string& command_line, const std::string& word) {
  return "; to read a file, run " + quote(command_line + " < " + word);
}

using Words = std::vector<std::string>;

enum class Reads { no_fields, fields };

class Arguments {
 public:
  Arguments(const std::string& command, Words words)
      : understood_("minesweeper " + command), words_(std::move(words)) {}

  bool take_flag(const std::string& name) {
    const auto found = std::find(words_.begin(), words_.end(), name);
    if (found == words_.end()) return false;
    take(found, found + 1);
    if (std::count(words_.begin(), words_.end(), name) > 0) throw repeated(name);
    return true;
  }

  // From "NAME VALUE" or "NAME=VALUE". Take values before flags, since a value may look like one.
  std::optional<std::string> take_value(const std::string& name) {
    const auto is_option = [&](const std::string& word) {
      return word.substr(0, word.find('=')) == name;
    };
    const auto found = std::find_if(words_.begin(), words_.end(), is_option);
    if (found == words_.end()) return std::nullopt;
    const bool joined = *found != name;
    if (!joined && found + 1 == words_.end()) throw UsageError(name + " needs a value");
    std::string value = joined ? found->substr(name.size() + 1) : found[1];
    take(found, found + (joined ? 1 : 2));
    if (std::any_of(words_.begin(), words_.end(), is_option)) throw repeated(name);
    return value;
  }

  void expect_no_more(Reads reads = Reads::no_fields) const {
    if (words_.empty()) return;
    const std::string& word = words_.front();
    const bool file = reads == Reads::fields && word[0] != '-';
    throw UsageError("unexpected argument " + quote(word) +
                     (file ? redirection_hint(understood_, word) : ""));
  }

 private:
  static UsageError repeated(const std::string& name) { return UsageError{name + " is repeated"}; }

  void take(Words::iterator first, Words::iterator last) {
    for (auto word = first; word != last; ++word) understood_ += ' ' + *word;
    words_.erase(first, last);
  }

  std::string understood_;  // The command line, with only the words that are taken.
  Words words_;
};

}  // namespace commands
