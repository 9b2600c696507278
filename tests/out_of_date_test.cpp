// check.cmake judges build/minesweeper only if the build made it from the text of src/main.cpp.
// These need a POSIX shell; ci/build_test.cpp has real builds.
#include <filesystem>
#include <string>

#include "support/check.hpp"

namespace {

namespace fs = std::filesystem;
using OutOfDate = Check;

TEST_F(OutOfDate, TextDecidesAndNotItsDate) {
  for (const int hours : {-24, 0, 24}) {
    put_dated_source("second", hours);
    EXPECT_TRUE(refuses(check_build())) << hours;
    put_dated_source("first", hours);
    EXPECT_TRUE(passes(check_build(), 4)) << hours;
  }
}

TEST_F(OutOfDate, ProgramIsRefusedByAnyPathAndStopsNoCheckOfAnother) {
  put_dated_source("second", -24);
  EXPECT_TRUE(refuses(check_with("-DSOLUTION='env ./src/../build/minesweeper'")));
  fs::create_directory_symlink(root, parent / "link");
  EXPECT_TRUE(refuses(cmake("-DSOLUTION=build/minesweeper -P ../link/tests/check.cmake")));
  EXPECT_TRUE(passes(check(program()), 4));
}

// An edit of a comment gives the same program.
TEST_F(OutOfDate, ProgramIsJudgedWithEveryTextThatGaveIt) {
  put_dated_source("second", -24);
  log_link();
  EXPECT_TRUE(passes(check_build(), 4));
  put_dated_source("first", -24);
  EXPECT_TRUE(passes(check_build(), 4));
}

TEST_F(OutOfDate, LinkVouchesForNoTextThatCameAfterIt) {
  put_dated_source("second", 1);
  log_link();
  EXPECT_TRUE(refuses(check_build()));
}

TEST_F(OutOfDate, LinkVouchesForNeitherTextIfTheSourceChangedDuringTheBuild) {
  put_dated_source("second", -24);
  fs::rename(root / "src/main.cpp", root / "build/copy");
  put_dated_source("third", -24);
  log_link("build/copy");
  for (const char* text : {"second", "third"}) {
    put_dated_source(text, -24);
    EXPECT_TRUE(refuses(check_build())) << text;
  }
}

TEST_F(OutOfDate, ProgramThatIsNotInTheLogIsJudgedOnlyUnderAnotherName) {
  replace("build/minesweeper", program());
  for (const int hours : {-24, 0, 24}) {
    put_dated_source("first", hours);
    EXPECT_TRUE(refuses(check_build())) << hours;
  }
  fs::copy(root / "build/minesweeper", root / "mine");
  EXPECT_TRUE(passes(check_with("-DSOLUTION=./mine"), 4));
}

TEST_F(OutOfDate, ProgramIsRefusedIfItOrItsSourceOrTheLogIsMissing) {
  for (const char* name : {"build/minesweeper", "src/main.cpp", "build/links.txt"}) {
    fs::rename(root / name, root / "aside");
    EXPECT_TRUE(refuses(check_build())) << name;
    fs::rename(root / "aside", root / name);
  }
}

}  // namespace
