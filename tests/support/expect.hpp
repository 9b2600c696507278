// What tests expect of a run: a part of its text, or one of the two ways in which it may end.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "program.hpp"

inline bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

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
