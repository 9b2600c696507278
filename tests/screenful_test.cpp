// A debug line in the program fails these suites, but floods no screen. This needs a POSIX shell.
#include <algorithm>
#include <string>

#include "support/project_copy.hpp"

namespace {

using std::string;
using Screenful = ProjectCopy;

TEST_F(Screenful, FailingTestPrintsNoMoreOfTheProgramsOutput) {
  write_executable("noisy",
                   "#!/bin/sh\nyes here | head -n 2000 >&2\nexec " + program() + " \"$@\"");
  // Several tests in one run, as in scalar/Counts; an assertion in a loop; and one of a long text.
  for (const string tests : {"Counts.*-*EveryBoard*", "CommandLine.BadUsage*", "Streams.Driver*"}) {
    const Result result =
        shell("MINESWEEPER=./noisy '" SUITES_PATH "' '--gtest_filter=" + tests + "'");
    EXPECT_EQ(result.status, 1) << tests;
    EXPECT_TRUE(has(result.out, "here\\nhere")) << result.out;
    EXPECT_LE(std::count(result.out.begin(), result.out.end(), '\n'), 55) << tests;
    EXPECT_LE(result.out.size(), 5000U) << tests;
  }
}

}  // namespace
