// check.cmake gives each verdict to a real process. The solutions here need a POSIX shell.
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <utility>

#include "support/expect.hpp"
#include "support/oracle.hpp"
#include "support/project_copy.hpp"

namespace {

namespace fs = std::filesystem;
using std::string;
using testing::AssertionResult;

class Check : public ProjectCopy {
 protected:
  Result check_with(const string& options) const {
    return cmake(options + " -P tests/check.cmake");
  }

  // Judges a shell script, in which `right` is a right solution.
  Result check(const string& script, const string& options = "") const {
    write_executable("my solution", "#!/bin/sh\nright() { build/minesweeper; }\n" + script);
    return check_with("-DSOLUTION='./my solution' " + options);
  }

  std::set<fs::path> files_outside_build() const {
    std::set<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
      if (*entry.path().lexically_relative(root).begin() != "build") files.insert(entry.path());
    }
    return files;
  }
};

AssertionResult passes(const Result& result, std::size_t samples) {
  const std::size_t inputs = samples + 20;
  return prints(result, "Checking " + string(inputs, '.') + "\nPassed all " +
                            std::to_string(inputs) + " inputs.\n");
}

// A failure on one screen, with that verdict and no other (or none), and with each of `parts`.
AssertionResult reports(const Result& result, const string& verdict,
                        std::initializer_list<string> parts = {}) {
  const string& text = result.out;
  bool good = result.status == 1 && !has(text, "Call Stack") && !has(text, "Passed") &&
              std::count(text.begin(), text.end(), '\n') <= 24 && text.size() <= 1200;
  for (const string any : {"wrong answer", "runtime error", "time limit"})
    good = good && has(text, any) == (any == verdict);
  for (const string& part : parts) good = good && has(text, part);
  return AssertionResult(good) << "exit " << result.status << " after:\n" << text;
}

TEST_F(Check, HangIsATimeLimit) {
  EXPECT_TRUE(reports(check("exec sleep 15"), "time limit", {"samples/one-square.in"}));
}

TEST_F(Check, EndlessPrintingIsATimeLimitAndLeavesNothing) {
  for (const char* script : {"exec yes", "exec yes >&2", "trap '' XFSZ; yes"}) {
    EXPECT_TRUE(reports(check(script), "time limit")) << script;
    std::uintmax_t largest = 0;
    for (const auto& entry : fs::directory_iterator(root / "build/check"))
      largest = std::max(largest, fs::file_size(entry.path()));
    EXPECT_LT(largest, 1000000U);
  }
}

TEST_F(Check, RightSolutionPassesForEitherJudgeAndNothingIsWrittenOutsideBuild) {
  const std::set<fs::path> before = files_outside_build();
  EXPECT_TRUE(passes(check_with("-DSOLUTION=build/minesweeper"), 4));
  EXPECT_TRUE(passes(check_with("-DSOLUTION=build/minesweeper -DUVA=ON"), 2));
  EXPECT_EQ(files_outside_build(), before);
}

TEST_F(Check, CrlfAndTextOnStderrAreNoFailure) {
  EXPECT_TRUE(passes(check("echo debugging >&2; right | sed 's/$/\r/'"), 4));
}

TEST_F(Check, CommandMayHaveQuotedArguments) {
  write("my script", "build/minesweeper\n");
  EXPECT_TRUE(passes(check_with("-DSOLUTION=\"sh 'my script'\" -DUVA=ON"), 2));
}

TEST_F(Check, WrongAnswerShowsTheSmallestInputAndTheFirstWrongLine) {
  EXPECT_TRUE(reports(check("right | sed 's/0/0 /'"), "wrong answer",
                      {"samples/one-square.in\n  2\n  1 1\n  *\n  1 1\n  .\n",
                       "line 3: expected \"0\\n\"\nline 3:    found \"0 \\n\"\n"}));
}

TEST_F(Check, EveryByteButTheCrOfACrlfCounts) {
  const std::pair<string, string> cases[] = {
      {"right; echo", "line 4: expected the end of the output\nline 4:    found \"\\n\""},
      {R"(printf '*\n\n0')", R"(line 3:    found "0")"},
      {R"(printf '*\n\n0\r')", R"(line 3:    found "0\r")"},
      {R"(printf '*\r\n\r\n0\0\r\n')", R"(line 3:    found "0\x00\n")"},
      {R"(printf ' \320\240;[\n')", R"(line 1:    found " \xd0\xa0;[\n")"},
      {"true", "line 1:    found the end of the output"},
      {"yes | head -n 1000000 | tr -d '\\n'", "yyy\"...\n"}};
  for (const auto& [script, shown] : cases)
    EXPECT_TRUE(reports(check(script), "wrong answer", {shown}));
}

TEST_F(Check, RandomInputThatFailsIsKeptButNotPrinted) {
  // Every sample is smaller than that.
  const string script = "cat >build/in; [ $(wc -c <build/in) -gt 30000 ] || right <build/in";
  EXPECT_TRUE(reports(check(script), "wrong answer", {"build/check/seed-1.in\nline 1: expected"}));
  EXPECT_TRUE(oracle::is_legal(bytes_of(root / "build/check/seed-1.in"), Format::spoj));
  EXPECT_TRUE(reports(check(script, "-DUVA=ON"), "wrong answer", {"check/uva-seed-1.in\n"}));
  EXPECT_TRUE(oracle::is_legal(bytes_of(root / "build/check/uva-seed-1.in"), Format::uva));
}

TEST_F(Check, CrashAfterRightOutputIsARuntimeError) {
  EXPECT_TRUE(
      reports(check("right; seq 10000 >&2; exit 3"), "runtime error",
              {"(exit code 3)", "stderr ends:\n  9996\n  9997\n  9998\n  9999\n  10000\n"}));
  EXPECT_TRUE(reports(check("right; kill -SEGV $$"), "runtime error", {"(Segmentation fault)"}));
  EXPECT_TRUE(reports(check("right; exit 127"), "runtime error", {"(exit code 127)"}));
}

TEST_F(Check, OnlyTheOtherJudgesFormatGetsTheHint) {
  const string add = "put -DUVA=ON", remove = "leave out -DUVA=ON";
  EXPECT_TRUE(reports(check("echo 'Field #1:'; right"), "wrong answer", {add}));
  EXPECT_TRUE(reports(check("right | sed /Field/d", "-DUVA=ON"), "wrong answer", {remove}));
  EXPECT_TRUE(reports(check("cat >build/in; grep -q '^0 0' build/in && right <build/in"),
                      "runtime error", {add}));
  for (const char* options : {"", "-DUVA=ON"}) {
    for (const char* script : {"right; echo", "right | tr 8 7"}) {
      const Result result = check(script, options);
      EXPECT_TRUE(reports(result, "wrong answer"));
      EXPECT_FALSE(has(result.out, "-DUVA")) << result.out;
    }
  }
}

TEST_F(Check, WhatCannotBeJudgedGetsASentenceAndNoVerdict) {
  EXPECT_TRUE(reports(check_with(""), "", {"Name your solution, as in: cmake -DSOLUTION=./mine"}));
  for (const string solution : {"./missing", "no-such-python mine.py", "samples/statement.in"}) {
    EXPECT_TRUE(reports(check_with("-DSOLUTION='" + solution + "'"), "",
                        {"Cannot start '" + solution + "'"}));
  }
  fs::remove(root / "build/minesweeper");
  EXPECT_TRUE(reports(check("right"), "", {"build/minesweeper is not built yet"}));
}

TEST_F(Check, SampleWithNoAnswerIsNamed) {
  fs::remove(root / "samples/eight.out");
  EXPECT_TRUE(reports(check("right"), "", {"samples/eight.in has no .out file with its answer."}));
}

}  // namespace
