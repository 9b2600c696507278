// Memory follows the largest field and nothing else. These tests need a POSIX shell.
#include <cstddef>
#include <string>

#include "support/expect.hpp"

namespace {

using std::string;

class Memory : public testing::Test {
 protected:
  void SetUp() override {
#ifndef __linux__
    GTEST_SKIP() << "ulimit -v needs Linux";
#endif
    // Only the program knows, since its flags may come from anywhere.
    if (has(run_shell("ASAN_OPTIONS=help=1 " + program()).err, "AddressSanitizer"))
      GTEST_SKIP() << "AddressSanitizer cannot start under ulimit -v";
  }

  // `input` is a shell command. The result holds the size of the output.
  static Result run_within(int megabytes, const string& input, const string& arguments = "") {
    const string limit = "ulimit -v " + std::to_string(megabytes * 1024);
    return run_shell("(" + input + ") 2>/dev/null | (" + limit + "; " + program() + " " +
                     arguments + ") | wc -c");
  }

  static string blank_field(int rows, std::size_t columns) {
    const string row_count = std::to_string(rows);
    return "echo " + row_count + " " + std::to_string(columns) + "; yes " + string(columns, '.') +
           " | head -n " + row_count + ";";
  }
};

TEST_F(Memory, DoesNotFollowTheNumberOfFields) {
  const string field = "2 100 " + string(100, '.') + " " + string(100, '.');
  EXPECT_TRUE(prints(run_within(16, "echo 200000; yes '" + field + "' | head -n 200000"),
                     std::to_string(200000 * 203 - 1) + "\n"));
}

TEST_F(Memory, LargestFieldFitsAfterAnotherLargeOne) {
  EXPECT_TRUE(
      prints(run_within(128, "echo 2;" + blank_field(5000, 10000) + blank_field(10000, 10000)),
             std::to_string(15000 * 10001 + 1) + "\n"));
}

TEST_F(Memory, CommandsTakeAtMostEightBytesASquare) {
  const string field = blank_field(400, 10000);
  EXPECT_TRUE(prints(run_within(30, field, "lagoon --plain"), "2\n"));
  EXPECT_TRUE(prints(run_within(30, field, "stats | tail -n 1"), "22\n"));
  EXPECT_EQ(run_within(30, blank_field(1200, 10000), "stats").err, "minesweeper: out of memory\n");
}

TEST_F(Memory, GenerateHoldsNoField) {
  EXPECT_TRUE(prints(run_within(16, "true", "generate --seed 1 --fields 1 --size 2000x10000"),
                     std::to_string(13 + 2000 * 10001) + "\n"));
}

// The environment lies on the stack too, so it is left out. env would take a path with a '=' in it
// for an assignment, so a shell starts the program.
TEST_F(Memory, StackOf128KibIsEnough) {
  const string small_stack = R"(ulimit -s 128; env -i /bin/sh -c 'exec "$@"' sh )" + program();
  EXPECT_TRUE(prints(run_shell(small_stack, "1\n1 10000\n" + string(10000, '.') + '\n'),
                     string(10000, '0') + '\n'));
  EXPECT_TRUE(fails(run_shell(small_stack, "2\n1 1\n*\n"),
                    "line 4: field 2 of 2 is missing at the end of input", "*\n"));
  EXPECT_TRUE(prints(run_shell(small_stack + " lagoon --plain", "1 3\n.M.\n"), "2\n"));
}

TEST_F(Memory, RunningOutIsSaidInWords) {
  EXPECT_TRUE(fails(run_shell("ulimit -v 16384; " + program(), "2\n1 1\n*\n10000 10000\n"),
                    "line 4: out of memory for this field", "*\n"));
}

}  // namespace
