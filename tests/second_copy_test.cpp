// The check of an untouched copy, run from a student's edited one. These need a POSIX shell.
#include <filesystem>
#include <string>
#include <utility>

#include "support/check.hpp"

namespace {

namespace fs = std::filesystem;
using std::string;

// `root` is the student's folder. A file of the same name in `original` must never stand for
// theirs.
class SecondCopy : public Check {
 protected:
  void SetUp() override {
    Check::SetUp();
    fs::copy(root, original, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    write("../original/mine.sh", program());
    write("mine.sh", "build/minesweeper");
  }

  Result check_from_original(const string& options) const {
    return cmake(options + " -P ../original/tests/check.cmake");
  }

  const fs::path original = parent / "original";
};

TEST_F(SecondCopy, JudgesEachNewBuildOfTheStudentsAndNotItsOwn) {
  for (const auto& [judge, samples] : {std::pair("", 4U), std::pair(" -DUVA=ON", 2U)}) {
    for (const string solution : {"build/minesweeper", "sh mine.sh"}) {
      const string options = "-DSOLUTION='" + solution + "'" + judge;
      replace_program(program());
      EXPECT_TRUE(passes(check_from_original(options), samples)) << options;
      replace_program(program() + " | sed 1d");
      EXPECT_TRUE(reports(check_from_original(options), "wrong answer",
                          {"/original/samples/", "/statement.in\n",
                           "/original/build/check/solution.out\n", "wrong answer\n"}))
          << options;
    }
  }
}

TEST_F(SecondCopy, ItsOwnProgramIsNoStandInForAMissingOne) {
  fs::remove(root / "build/minesweeper");
  EXPECT_TRUE(reports(check_from_original("-DSOLUTION=build/minesweeper"), "",
                      {"Cannot start 'build/minesweeper'"}));
}

TEST_F(SecondCopy, WritesNothingInTheStudentsFolder) {
  const string listing = "(find . | sort; find . -type f -exec cksum {} + | sort)";
  for (const auto& [script, status] : {std::pair(program(), 0), std::pair(string("cat"), 1)}) {
    replace_program(script);
    const string before = shell(listing).out;
    ASSERT_TRUE(has(before, " ./mine.sh\n")) << before;
    EXPECT_EQ(check_from_original("-DSOLUTION=build/minesweeper").status, status);
    EXPECT_EQ(shell(listing).out, before);
  }
}

TEST_F(SecondCopy, RunsItsOwnSamplesOnly) {
  write("samples/my.in", "1\n1 1\n*\n");
  write("samples/my.out", "typo\n");
  EXPECT_TRUE(passes(check_from_original("-DSOLUTION=build/minesweeper"), 4));
}

TEST_F(SecondCopy, ThatIsNotBuiltIsNamed) {
  fs::remove(original / "build/minesweeper");
  EXPECT_TRUE(reports(check_from_original("-DSOLUTION=build/minesweeper"), "",
                      {"/original/build/minesweeper is not built yet"}));
}

}  // namespace
