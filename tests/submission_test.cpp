// What judges and students ask of the text of src/main.cpp. The tests named lone/ run it unchanged.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <string>

#include "support/expect.hpp"

namespace {

// SPOJ allows 50,000 bytes, and UVa has taken 27,000. Pasting into a browser makes LF into CRLF.
TEST(Submission, IsAsciiAndWithinTwentyThousandBytesWithCrlf) {
  const std::string text = bytes_of(SUBMISSION_PATH);
  EXPECT_LE(text.size() + static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')),
            20000U);
  EXPECT_TRUE(std::all_of(text.begin(), text.end(),
                          [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
}

// Dodona renames main, and only main may leave out its return.
TEST(Submission, HasOnePlainMainThatEndsInAReturn) {
  const std::string text = bytes_of(SUBMISSION_PATH);
  ASSERT_NE(text.find("\nint main("), std::string::npos);
  EXPECT_EQ(text.find("main("), text.rfind("main("));
  const std::string end = "  return 0;\n}\n";
  EXPECT_EQ(text.substr(text.size() - end.size()), end);
}

// cmake/adapted.cmake has the edits: another mine, four neighbours, another header, and a closing
// line.
TEST(Submission, EachAdaptationIsOneEdit) {
  EXPECT_TRUE(
      prints(run_shell('"' + std::string(ADAPTED_PATH) + '"', "2 3\n#..\n..#\n1 2\n.#\n0 0\n"),
             "Board 1:\n#11\n11#\n\nBoard 2:\n1#\nDone\n"));
}

}  // namespace
