// What judges ask of the text of src/main.cpp. The tests named lone/ compile and run it.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <string>

#include "support/program.hpp"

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

}  // namespace
