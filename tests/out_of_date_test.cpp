// check.cmake judges no build/minesweeper that the build made from another text. These need a POSIX
// shell; ci/build_test.cpp has real builds.
#include <chrono>
#include <filesystem>
#include <string>

#include "support/check.hpp"

namespace {

namespace fs = std::filesystem;
using std::string;

class OutOfDate : public Check {
 protected:
  void SetUp() override {
    Check::SetUp();
    replace("build/minesweeper", program());
    fs::create_directory(root / "src");
    put_source("first", -24);
    log_link();
  }

  // Dates it that many hours after the program.
  void put_source(const string& text, int hours) const {
    write("src/main.cpp", text);
    const auto linked = fs::last_write_time(root / "build/minesweeper");
    fs::last_write_time(root / "src/main.cpp", linked + std::chrono::hours(hours));
  }

  void log_link(const string& copy = "src/main.cpp") const {
    const string paths = R"(-DPROGRAM="$PWD/build/minesweeper" -DCOPY="$PWD/)" + copy +
                         R"(" -DSOURCE=src/main.cpp -DLOG=build/links.txt)";
    EXPECT_TRUE(prints(cmake(paths + " -P tests/cmake/log_link.cmake"), ""));
  }
};

TEST_F(OutOfDate, TextDecidesAndNotItsDate) {
  for (const int hours : {-24, 0, 24}) {
    put_source("second", hours);
    EXPECT_TRUE(refuses(check_build())) << hours;
    put_source("first", hours);
    EXPECT_TRUE(passes(check_build(), 4)) << hours;
  }
}

TEST_F(OutOfDate, ProgramIsRefusedByAnyPathAndStopsNoCheckOfAnother) {
  put_source("second", -24);
  EXPECT_TRUE(refuses(check_with("-DSOLUTION='env ./src/../build/minesweeper'")));
  fs::create_directory_symlink(root, parent / "link");
  EXPECT_TRUE(refuses(cmake("-DSOLUTION=build/minesweeper -P ../link/tests/check.cmake")));
  EXPECT_TRUE(passes(check(program()), 4));
}

// An edit of a comment gives the same program.
TEST_F(OutOfDate, ProgramIsJudgedWithEveryTextThatGaveIt) {
  put_source("second", -24);
  log_link();
  EXPECT_TRUE(passes(check_build(), 4));
  put_source("first", -24);
  EXPECT_TRUE(passes(check_build(), 4));
}

TEST_F(OutOfDate, LinkVouchesForNoTextThatCameAfterIt) {
  put_source("second", 1);
  log_link();
  EXPECT_TRUE(refuses(check_build()));
}

TEST_F(OutOfDate, LinkVouchesForNeitherTextIfTheSourceChangedDuringTheBuild) {
  put_source("second", -24);
  fs::rename(root / "src/main.cpp", root / "build/copy");
  put_source("third", -24);
  log_link("build/copy");
  for (const char* text : {"second", "third"}) {
    put_source(text, -24);
    EXPECT_TRUE(refuses(check_build())) << text;
  }
}

TEST_F(OutOfDate, ProgramCompiledByHandIsJudged) {
  put_source("second", -24);
  replace("build/minesweeper", program() + " | cat");
  fs::create_directory_symlink(root, parent / "link");
  for (const char* configured_in : {"link/build", "moved away/build"}) {
    write("build/CMakeCache.txt",
          "CMAKE_CACHEFILE_DIR:INTERNAL=" + (parent / configured_in).string() + '\n');
    EXPECT_TRUE(passes(check_build(), 4)) << configured_in;
  }
}

// The README's command would put a program without the student's flags in its place.
TEST_F(OutOfDate, OnlyAProgramThatIsNotInTheLogIsFirstToBeCompiledAsBefore) {
  const auto two_hours_ago = fs::file_time_type::clock::now() - std::chrono::hours(2);
  fs::last_write_time(root / "build/minesweeper", two_hours_ago);
  put_source("second", 1);
  const Result logged = check_build();
  EXPECT_TRUE(refuses(logged));
  EXPECT_FALSE(has(logged.out, "by hand")) << logged.out;
  fs::remove(root / "build/links.txt");
  const string report = check_build().out;
  EXPECT_LT(report.find("if you made it by hand, compile it again as before"),
            report.find("README"))
      << report;
}

TEST_F(OutOfDate, DateDecidesForAProgramThatIsNotInTheLog) {
  replace("build/minesweeper", "echo by hand");
  const auto two_hours_ago = fs::file_time_type::clock::now() - std::chrono::hours(2);
  fs::last_write_time(root / "build/minesweeper", two_hours_ago);
  for (const char* log : {"with a log", "with none"}) {
    put_source("second", 1);
    EXPECT_TRUE(refuses(check_build())) << log;
    for (const int hours : {-1, 0, 24}) {  // The last is in the future.
      put_source("second", hours);
      EXPECT_TRUE(reports(check_build(), "wrong answer")) << log << ", " << hours;
    }
    fs::remove(root / "build/links.txt");
  }
}

}  // namespace
