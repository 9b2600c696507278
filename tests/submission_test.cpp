// What judges ask of the text of src/main.cpp. The tests named lone/ compile and run it.
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>

namespace {

std::string source() {
  std::ostringstream text;
  text << std::ifstream(SUBMISSION_PATH, std::ios::binary).rdbuf();
  return text.str();
}

TEST(Submission, IsAsciiAndWithinTenThousandBytes) {
  const std::string text = source();
  EXPECT_LE(text.size(), 10000U);
  EXPECT_TRUE(std::all_of(text.begin(), text.end(),
                          [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
}

// Dodona renames main, and only main may leave out its return.
TEST(Submission, HasOnePlainMainThatEndsInAReturn) {
  const std::string text = source();
  ASSERT_NE(text.find("\nint main("), std::string::npos);
  EXPECT_EQ(text.find("main("), text.rfind("main("));
  const std::string end = "  return 0;\n}\n";
  EXPECT_EQ(text.substr(text.size() - end.size()), end);
}

}  // namespace
