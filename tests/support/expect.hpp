// The two ways in which a run may end, as GoogleTest assertions.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "program.hpp"

inline testing::AssertionResult same(const Result& actual, const Result& expected) {
  const std::string text = difference(actual, expected);
  return text.empty() ? testing::AssertionSuccess() : testing::AssertionFailure() << text;
}

// Exit 0, that output, and nothing on stderr.
inline testing::AssertionResult prints(const Result& actual, const std::string& out) {
  return same(actual, {0, out, ""});
}

// Exit 1 with that one line on stderr, after that output.
inline testing::AssertionResult fails(const Result& actual, const std::string& message,
                                      const std::string& out = "") {
  return same(actual, {1, out, "minesweeper: " + message + "\n"});
}
