// check.cmake when a student has edited or replaced src/main.cpp. These need a POSIX shell.
#include <filesystem>
#include <string>
#include <tuple>

#include "support/check.hpp"
#include "support/oracle.hpp"

namespace {

using std::string;

class Reference : public Check {
 protected:
  // Makes build/minesweeper two shell scripts, in which `ours` is the unedited program.
  void replace(const string& generates, const string& answers) const {
    replace_program("ours() { " + program() + " \"$@\"; }\nif [ $# -gt 0 ]; then " + generates +
                    "; else " + answers + "; fi");
  }

  Result check_right_solution(const string& options = "") const {
    return check(program(), options);
  }
};

const string generates = "ours \"$@\"", answers = "ours";

testing::AssertionResult only_samples_ran(const Result& result, std::size_t samples = 4) {
  return reports(
      result, "",
      {"Checking " + string(samples, '.') + '\n', "Only the samples ran",
       "made from our src/main.cpp", "If all of src/ is already ours, building again is enough.",
       "leave your work as it is", "a new folder, ../original.",
       "-P ../original/tests/check.cmake\n", "none that you have added here.\n"});
}

// Right answers, but for the input of that name in build/check, where it runs `script`.
string answers_but_for(const string& name, const string& script) {
  return "cat >build/in; if cmp -s build/in build/check/" + name + ".in; then (" + script +
         ") <build/in; else ours <build/in; fi";
}

// The check passes only on files that have the known sums.
TEST_F(Reference, KnownFilesAreLegalInputsWithTheOraclesAnswers) {
  for (const auto& [options, prefix, format, samples] :
       {std::tuple("", "", Format::spoj, 4U), std::tuple("-DUVA=ON", "uva-", Format::uva, 2U)}) {
    EXPECT_TRUE(passes(check_right_solution(options), samples));
    for (int seed = 1; seed <= 21; ++seed) {
      const string name = prefix + (seed == 21 ? "largest" : "seed-" + std::to_string(seed));
      const string input = kept(name + ".in");
      EXPECT_TRUE(oracle::is_legal(input, format)) << name;
      EXPECT_TRUE(kept(name + ".out") == oracle::output_of(oracle::read(input).grids, format))
          << name;
    }
  }
}

TEST_F(Reference, ThatGeneratesOtherInputsPassesNobody) {
  for (const string& script :
       {string("true"), string("echo"), string("echo 0"), string("ours generate --seed 1"),
        generates + " | sed '3 y/*./.*/'"}) {
    replace(script, answers);
    EXPECT_TRUE(only_samples_ran(check_right_solution())) << script;
  }
}

TEST_F(Reference, WithOneWrongAnswerPassesNobodyAndFailsNobody) {
  for (const auto& [options, name, script] :
       {std::tuple("", "seed-1", "ours | sed '$ s/.$/9/'"), std::tuple("", "seed-20", "true"),
        std::tuple("", "largest", "ours | sed '37 y/012345678/123456789/'"),
        std::tuple("-DUVA=ON", "uva-seed-2", "ours | sed /Field/d"),
        std::tuple("-DUVA=ON", "uva-largest", "ours; echo")}) {
    replace(generates, answers_but_for(name, script));
    const std::size_t samples = has(options, "UVA") ? 2 : 4;
    EXPECT_TRUE(only_samples_ran(check_right_solution(options), samples)) << name;
    EXPECT_TRUE(only_samples_ran(check("right", options), samples)) << name;
  }
}

// CMake's releases differ in what they read of these, so the check may end in either way.
TEST_F(Reference, WithAByteThatTheSumMissesFailsNobody) {
  for (const string byte : {"\\0x", "\\r"}) {
    replace(generates, answers_but_for("largest", "ours; printf '" + byte + "'"));
    const Result result = check_right_solution();
    EXPECT_TRUE(passes(result, 4) || only_samples_ran(result)) << result.out;
  }
}

TEST_F(Reference, RunThatEndsBadlyIsTheLast) {
  const string count = "echo >>build/runs; ";
  for (const auto& [generating, answering, runs] :
       {std::tuple(generates + "; exit 1", answers, 1U),
        std::tuple(generates, answers + "; exit 1", 2U),
        std::tuple(generates, answers_but_for("seed-2", "exec yes"), 4U)}) {
    std::filesystem::remove(root / "build/runs");
    replace(count + generating, count + answering);
    EXPECT_TRUE(only_samples_ran(check_right_solution()));
    EXPECT_EQ(bytes_of(root / "build/runs"), string(runs, '\n'));
  }
}

TEST_F(Reference, HasATimeLimitAndDoesNotReadTheUsersStdin) {
  replace("cat >build/seen; sleep 15; " + generates, answers);
  EXPECT_TRUE(only_samples_ran(check_right_solution("<samples/eight.in")));
  EXPECT_EQ(std::filesystem::file_size(root / "build/seen"), 0U);
}

TEST_F(Reference, IsNotNeededToReportAFailedSample) {
  replace("true", "ours | tr 8 7");
  const Result result = check_with("-DSOLUTION=build/minesweeper");
  EXPECT_TRUE(
      reports(result, "wrong answer", {"samples/eight.in", "row 2, column 2.", ours_fails_too}));
  EXPECT_FALSE(has(result.out, "Only the samples")) << result.out;
}

TEST_F(Reference, ThatIsASolutionForTheOtherJudgeGetsTheHintAndTheDoubt) {
  for (const auto& [script, options, hint] :
       {std::tuple("echo 'Field #1:'; ours", "", "put -DUVA=ON before -P.\n"),
        std::tuple("tee build/in | ours | grep -q Field && ours <build/in; true", "",
                   "put -DUVA=ON before -P.\n"),
        std::tuple("ours | sed /Field/d", "-DUVA=ON", "leave out -DUVA=ON.\n")}) {
    replace("true", script);
    EXPECT_TRUE(reports(check("right", options), "wrong answer", {hint, ours_fails_too})) << script;
  }
}

TEST_F(Reference, DebugPrintIsNoWarningAndHidesNone) {
  const string solution = wrong_when("cmp -s build/in samples/my.in", "sed 1d");
  write("samples/my.out", "*\n");
  for (const string debug : {"echo 'warning: line 1'", "echo 'minesweeper: line 1: read'",
                             "seq 20000 | tr '\\n' ' '", R"(printf '[a;\0\377')"}) {
    replace(generates, '(' + debug + ") >&2; ours; (" + debug + ") >&2");
    write("samples/my.in", "1\n1 1\n*\n");
    EXPECT_TRUE(reports(check(solution), "wrong answer", {"wrong answer\n"})) << debug;
    write("samples/my.in", "1\n1 1\n*\n1 1\n*\n");
    EXPECT_TRUE(reports(check(solution), "wrong answer", {ours_fails_too})) << debug;
  }
}

TEST_F(Reference, IsNotRunAgainOnAFailedRandomInput) {
  replace(generates, "echo >>build/runs; ours");
  const Result result =
      check("cat >build/in; cmp -s build/in build/check/seed-1.in || " + program() + " <build/in");
  EXPECT_TRUE(reports(result, "wrong answer", {"seed-1.in"}));
  EXPECT_FALSE(has(result.out, "sample")) << result.out;
  EXPECT_EQ(bytes_of(root / "build/runs"), string(21, '\n'));  // One for each answer.
}

TEST_F(Reference, AfterAHarmlessEditStillServesTheWholeCheck) {
  replace("echo debug >&2; " + generates, "echo debug >&2; ours");
  EXPECT_TRUE(passes(check_right_solution(), 4));
}

TEST_F(Reference, ThatPrintsCrlfServesTheWholeCheckWithLf) {
  const string to_crlf = " | sed 's/$/\r/'";
  replace(generates + to_crlf, answers + to_crlf);
  EXPECT_TRUE(passes(check("tr '\\r' x | " + program()), 4));
}

TEST_F(Reference, NeedNotAnswerASampleThatTheSolutionPasses) {
  write("samples/short-row.in", "1\n1 2\n*\n");
  write("samples/short-row.out", "*1\n");
  EXPECT_TRUE(passes(check("right || echo '*1'"), 5));
}

}  // namespace
