// What judges and students ask of src/main.cpp as we publish it.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <string>

#include "../support/expect.hpp"

namespace {

// SPOJ allows 50,000 bytes, and UVa has taken 27,000. Pasting into a browser makes LF into CRLF.
TEST(Source, IsAsciiAndWithinTwentyThousandBytesWithCrlf) {
  const std::string text = bytes_of(SUBMISSION_PATH);
  EXPECT_LE(text.size() + static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')),
            20000U);
  EXPECT_TRUE(std::all_of(text.begin(), text.end(),
                          [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
}

// Dodona renames main, and only main may leave out its return.
TEST(Source, HasOnePlainMainThatEndsInAReturn) {
  const std::string text = bytes_of(SUBMISSION_PATH);
  ASSERT_NE(text.find("\nint main("), std::string::npos);
  EXPECT_EQ(text.find("main("), text.rfind("main("));
  const std::string end = "  return 0;\n}\n";
  EXPECT_EQ(text.substr(text.size() - end.size()), end);
}

// At the statement's first square, which has no mine around it.
TEST(Source, DebugBuildShowsEveryVariable) {
  const TemporaryFile built;
  ASSERT_TRUE(prints(
      run_shell("g++ -g " + shell_quoted(SUBMISSION_PATH) + " -o " + built.quoted_path()), ""));
  const Result gdb = run_shell(
      "gdb -nx -batch -ex 'break mines_around' -ex run -ex finish -ex 'next 2' "
      "-ex 'info locals' " +
          built.quoted_path(),
      bytes_of(SAMPLES_PATH "/statement.in"));
  for (const char* shown : {"row=1, column=1", "count = 0\n", "digit = 48 '0'\n"})
    EXPECT_NE(gdb.out.find(shown), std::string::npos) << shown << " in:\n" << gdb.out << gdb.err;
  EXPECT_EQ(gdb.out.find("optimized out"), std::string::npos) << gdb.out;
}

// cmake/adapted.cmake has the edits that make these copies.
Result run_copy(const std::string& path, const std::string& input) {
  return run_shell(shell_quoted(path), input);
}

TEST(Source, AnotherMineFourNeighborsAnotherHeaderAndAClosingLineAreOneEditEach) {
  EXPECT_TRUE(prints(run_copy(ADAPTED_PATH, "2 3\n#..\n..#\n1 2\n.#\n0 0\n"),
                     "Board 1:\n#11\n11#\n\nBoard 2:\n1#\nDone\n"));
}

TEST(Source, MinesAsXZerosAsDotsSpacesAndRowNumbersAreOneEditEach) {
  EXPECT_TRUE(prints(run_copy(RESTYLED_PATH, "2\n3 4\n*...\n....\n.*..\n1 1\n*\n"),
                     "1: X 1 . .\n2: 2 2 1 .\n3: 1 X 1 .\n\n1: X\n"));
}

TEST(Source, LongestRowHasRoomForSpacesBetweenSquares) {
  std::string line = "1:";
  for (int column = 0; column < 10000; ++column) line += " X";
  EXPECT_TRUE(prints(run_copy(RESTYLED_PATH, "1\n1 10000\n" + std::string(10000, '*') + '\n'),
                     line + '\n'));
}

}  // namespace
