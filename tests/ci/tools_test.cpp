// check.cmake on solutions that are built with the sanitizers, or run under Valgrind.
#include <cstdlib>
#include <string>

#include "../support/check.hpp"

namespace {

using std::string;

const string sanitizers = "-fsanitize=address,undefined";
const string reads_past_a_row = "int t[2][2] = {}; volatile int two = 2, value = t[0][two];";
const string branches_on_unset = "int* unset = new int; if (*unset == 7) std::fflush(stdout);";
const string leaks = "for (int i = 0; i < 9; ++i) new int[9];";

class Tools : public Check {
 protected:
  // Builds ./mine, which runs `statements` on its line 3, and then prints the right answer.
  void build(const string& statements, const string& flags = "") const {
    write("mine.cpp", "#include <cstdio>\n#include <cstdlib>\nchar row[1]; int main() { " +
                          statements + "\nreturn std::system(\"build/minesweeper\"); }\n");
    ASSERT_TRUE(prints(shell("g++ -w -g " + flags + " mine.cpp -o mine"), ""));
  }

  Result check_mine(const string& tool = "") const {
    return check_with("-DSOLUTION='" + tool + " ./mine'");
  }
};

TEST_F(Tools, UndefinedBehaviourFailsARightOutput) {
  build(reads_past_a_row, sanitizers);
  EXPECT_TRUE(reports(check_mine(), "runtime error", {"mine.cpp:3", "index 2 out of bounds"}));
}

TEST_F(Tools, BranchOnUnsetMemoryFailsARightOutput) {
  build(branches_on_unset);
  EXPECT_TRUE(reports(check_mine("valgrind"), "runtime error", {"uninitialised", "mine.cpp:3"}));
}

TEST_F(Tools, LeakIsNoFailure) {
  build(leaks, sanitizers);
  EXPECT_TRUE(passes(check_mine(), 4));
  build(leaks);
  EXPECT_TRUE(passes(check_mine("valgrind --leak-check=full"), 4));
}

TEST_F(Tools, OverflowShowsTheStudentsLineAndArray) {
  build(R"(std::scanf("%s", row);)", sanitizers);
  const Result result = check_mine();
  EXPECT_TRUE(reports(result, "runtime error", {"mine.cpp:3\n", "global variable 'row'"}));
  EXPECT_FALSE(has(result.out, "redzone")) << result.out;  // A word of the legend.
}

TEST_F(Tools, UsersValueWins) {
  setenv("ASAN_OPTIONS", "detect_leaks=1", 1);
  build(leaks, sanitizers);
  EXPECT_TRUE(reports(check_mine(), "runtime error", {"detected memory leaks"}));

  setenv("UBSAN_OPTIONS", "halt_on_error=0", 1);
  build(reads_past_a_row, sanitizers);
  EXPECT_TRUE(passes(check_mine(), 4));

  setenv("VALGRIND_OPTS", "--error-exitcode=9", 1);
  build(branches_on_unset);
  EXPECT_TRUE(reports(check_mine("valgrind"), "runtime error", {"(exit code 9)"}));
}

TEST_F(Tools, UsersValueForAnotherOptionLeavesOurs) {
  setenv("UBSAN_OPTIONS", "print_stacktrace=1", 1);
  build(reads_past_a_row, sanitizers);
  EXPECT_TRUE(reports(check_mine(), "runtime error", {"index 2 out of bounds", "#0 "}));
}

}  // namespace
