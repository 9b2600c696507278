// A debug line in the program fails these suites, but floods no screen. This needs a POSIX shell.
#include <algorithm>
#include <string>

#include "support/project_copy.hpp"

namespace {

using std::string;
using Screenful = ProjectCopy;

TEST_F(Screenful, FailingTestPrintsNoMoreOfTheProgramsOutput) {
  // Several tests in one run, as in scalar/Counts; an assertion in a loop; and one of a long text.
  for (const string tests : {"Counts.*-*EveryBoard*", "CommandLine.BadUsage*", "Streams.Driver*"}) {
    for (const string stream : {"1", "2"}) {
      write_executable("noisy", "#!/bin/sh\nyes x | head -n 5000 >&" + stream + "\nexec " +
                                    program() + " \"$@\"");
      const Result result = shell("MINESWEEPER=./noisy " + shell_quoted(SUITES_PATH) +
                                  " '--gtest_filter=" + tests + "'");
      EXPECT_EQ(result.status, 1) << tests;
      EXPECT_TRUE(has(result.out, "x\\nx")) << result.out;
      EXPECT_LE(std::count(result.out.begin(), result.out.end(), '\n'), 55) << tests;
      EXPECT_LE(result.out.size(), 5000U) << tests;
    }
  }
}

TEST_F(Screenful, ShuffledRunNamesItsSeedAndRepeatedRunItsTurn) {
  const Result result = shell(shell_quoted(SUITES_PATH) +
                              " '--gtest_filter=CommandLine.BadUsage*' --gtest_shuffle "
                              "--gtest_random_seed=42 --gtest_repeat=2");
  for (const char* part : {"seed of 42", "iteration 2"})
    EXPECT_TRUE(has(result.out, part)) << result.out;
}

}  // namespace
