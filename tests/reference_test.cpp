// check.cmake when a student has edited or replaced src/main.cpp. These need a POSIX shell.
#include <filesystem>
#include <string>
#include <utility>

#include "support/check.hpp"

namespace {

using std::string;

class Reference : public Check {
 protected:
  // Makes build/minesweeper two shell scripts, in which `ours` is the unedited program.
  void replace(const string& generates, const string& answers) const {
    std::filesystem::remove(root / "build/minesweeper");  // A link to the real one.
    write_executable("build/minesweeper", "#!/bin/sh\nours() { " + program() +
                                              " \"$@\"; }\nif [ $# -gt 0 ]; then " + generates +
                                              "; else " + answers + "; fi");
  }

  Result check_right_solution(const string& options = "") const {
    return check(program(), options);
  }
};

const string generates = "ours \"$@\"", answers = "ours";

testing::AssertionResult only_samples_ran(const Result& result, const string& cause) {
  return reports(result, "",
                 {"Checking ....\n", "Only the samples ran", "made from our src/main.cpp", cause,
                  "1. Copy src/main.cpp", "2. Run: git checkout HEAD -- src/main.cpp\n"});
}

TEST_F(Reference, ThatGeneratesNoInputPassesNobody) {
  for (const string& script :
       {string("true"), string("echo"), string("echo 0"), generates + "; exit 1"}) {
    replace(script, answers);
    EXPECT_TRUE(only_samples_ran(check_right_solution(), "generates no input")) << script;
  }
}

TEST_F(Reference, ThatFailsAnySampleFailsNobody) {
  for (const auto& [script, sample] :
       {std::pair("ours | tr 8 7", "eight.in"), std::pair("ours; exit 1", "statement.in")}) {
    replace(generates, script);
    EXPECT_TRUE(only_samples_ran(check_right_solution(), "/samples/" + string(sample)));
  }
}

TEST_F(Reference, IsTriedInTheFormatThatItMustAnswer) {
  replace(generates, "ours | sed /Field/d");
  EXPECT_TRUE(reports(check_right_solution("-DUVA=ON"), "",
                      {"Only the samples ran", "/samples/uva/statement.in"}));
}

TEST_F(Reference, ThatGivesUpOnARandomInputFailsNobody) {
  for (const string ending : {"true", "ours <build/in | sed 9q; exit 1", "exec yes"}) {
    replace(generates, "cat >build/in; if cmp -s build/in build/check/seed-2.in; then " + ending +
                           "; else ours <build/in; fi");
    EXPECT_TRUE(only_samples_ran(check_right_solution(), "cannot answer")) << ending;
  }
}

TEST_F(Reference, HasATimeLimitAndDoesNotReadTheUsersStdin) {
  replace("cat >build/seen; sleep 15; " + generates, answers);
  EXPECT_TRUE(only_samples_ran(check_right_solution("<samples/eight.in"), "generates no input"));
  EXPECT_EQ(std::filesystem::file_size(root / "build/seen"), 0U);
}

TEST_F(Reference, IsNotNeededToReportAFailedSample) {
  replace("true", "ours | tr 8 7");
  const Result result = check_with("-DSOLUTION=build/minesweeper");
  EXPECT_TRUE(reports(result, "wrong answer", {"samples/eight.in", "row 2, column 2."}));
  EXPECT_FALSE(has(result.out, "Only the samples")) << result.out;
}

TEST_F(Reference, AfterAHarmlessEditStillServesTheWholeCheck) {
  replace("echo debug >&2; " + generates, "echo debug >&2; ours");
  EXPECT_TRUE(passes(check_right_solution(), 4));
}

}  // namespace
