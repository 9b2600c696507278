// The words of a command line. A command takes the ones it knows; any other is a UsageError.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "text.hpp"

namespace commands {

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Arguments {
 public:
  Arguments(char** first, char** last) : words_(first, last) {}

  bool take_flag(const std::string& name) {
    const auto found = std::find(words_.begin(), words_.end(), name);
    if (found == words_.end()) return false;
    words_.erase(found);
    return true;
  }

  // The word after `name`. Take values before flags, since a value may look like one.
  std::optional<std::string> take_value(const std::string& name) {
    const auto found = std::find(words_.begin(), words_.end(), name);
    if (found == words_.end()) return std::nullopt;
    if (found + 1 == words_.end()) throw UsageError(name + " needs a value");
    std::string value = found[1];
    words_.erase(found, found + 2);
    return value;
  }

  void expect_no_more() const {
    if (!words_.empty()) throw UsageError("unexpected argument " + quote(words_.front()));
  }

 private:
  std::vector<std::string> words_;
};

}  // namespace commands
