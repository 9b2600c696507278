// The command line of check.cmake: what it takes, and what it refuses. These need a POSIX shell.
#include <filesystem>
#include <string>
#include <utility>

#include "support/check.hpp"

namespace {

using std::string;

class CheckUsage : public Check {
 protected:
  void SetUp() override {
    Check::SetUp();
    write_executable("mine", "#!/bin/sh\nprintf '<%s>' \"$@\" >build/ran; build/minesweeper\n");
  }

  bool solution_ran() const { return std::filesystem::exists(root / "build/ran"); }
};

TEST_F(CheckUsage, AnyOtherWordIsNamedAndNothingRuns) {
  const string en_dash = "\xE2\x80\x93";
  const std::pair<string, string> cases[] = {
      {"-DSOLUTION=./mine -P tests/check.cmake -DUVA=ON", "-DUVA=ON"},
      {"-DSOLUTION=./mine -DUVa=ON -P tests/check.cmake", "-DUVa=ON"},
      {"-DSOLUTION=./mine -D UVAS=ON -P tests/check.cmake", "-DUVAS=ON"},
      {"-DSOLUTIONS=./mine -P tests/check.cmake", "-DSOLUTIONS=./mine"},
      {"-DSOLUTION=./mine UVA=ON -P tests/check.cmake", "UVA=ON"},
      {"-DSOLUTION=./mine " + en_dash + "DUVA=ON -P tests/check.cmake", en_dash + "DUVA=ON"},
      {"-DSOLUTION=./mine -DUVA= ON -P tests/check.cmake", "ON"},
      {"-DSOLUTION=sh mine -P tests/check.cmake", "mine"},
      {"-DSOLUTION=./mine 'a;[b' -P tests/check.cmake", "a;[b"},
      {"OFF -DSOLUTION=./mine -P tests/check.cmake", "OFF"},
      {"-DSOLUTION=./mine -P tests/check.cmake 0", "0"},
      {"-P tests/check.cmake -DSOLUTION=./mine", "-DSOLUTION=./mine"},
      {"-DSOLUTION=false -DSOLUTION=./mine -P tests/check.cmake", "-DSOLUTION=./mine"},
      {"-DUVA=ON -DSOLUTION=./mine -DUVA=OFF -P tests/check.cmake", "-DUVA=OFF"}};
  for (const auto& [arguments, word] : cases) {
    EXPECT_TRUE(reports(cmake(arguments), "",
                        {"Unexpected '" + word +
                         "': give only -DSOLUTION=\"./mine\", with the solution in quotes, and for "
                         "UVa -DUVA=ON. Both go before -P.\n"}));
    EXPECT_FALSE(solution_ran()) << arguments;
  }
}

TEST_F(CheckUsage, NoSolutionIsAskedFor) {
  for (const char* options : {"", "-DUVA=ON", "-DSOLUTION="}) {
    EXPECT_TRUE(reports(check_with(options), "",
                        {"Name your solution, as in: cmake -DSOLUTION=\"./mine\""}));
  }
}

TEST_F(CheckUsage, OptionsMayComeInEitherOrderAndWithATypeOrASpace) {
  EXPECT_TRUE(passes(check_with("-D SOLUTION:STRING=./mine -DUVA=OFF"), 4, Format::spoj));
  EXPECT_TRUE(passes(check_with("-D UVA:BOOL=1 -DSOLUTION=./mine"), 2, Format::uva));
}

TEST_F(CheckUsage, SolutionMayHaveArgumentsThatAreQuotedOrLookLikeOptions) {
  EXPECT_TRUE(passes(check_with("-DSOLUTION=\"sh mine -DUVA=ON 'a b'\n-P\""), 4, Format::spoj));
  EXPECT_EQ(bytes_of(root / "build/ran"), "<-DUVA=ON><a b><-P>");
}

TEST_F(CheckUsage, PathOfTheScriptMayHaveSpaces) {
  EXPECT_TRUE(passes(cmake("-DSOLUTION=./mine -P " + shell_quoted(root / "tests/check.cmake")), 4));
}

}  // namespace
