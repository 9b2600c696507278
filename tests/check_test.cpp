// check.cmake gives each verdict to a real process. The solutions here need a POSIX shell.
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "support/check.hpp"
#include "support/oracle.hpp"

namespace {

namespace fs = std::filesystem;
using std::string;

const string printed_nothing = "It printed nothing on stdout.";
const string output_was_right = "Its output was right";

TEST_F(Check, HangGetsTenSecondsAndAfterTheStatementNoFurtherRun) {
  const auto start = std::chrono::steady_clock::now();
  EXPECT_TRUE(reports(check("echo >>build/runs; echo reading >&2\n"
                            "cmp -s - samples/statement.in || exec sleep 15\n"
                            "cat samples/statement.out"),
                      "time limit",
                      {"samples/one-square.in", "the limit of 10 seconds", printed_nothing,
                       "solution.err\n  reading\n"}));
  EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::seconds(10));
  EXPECT_EQ(bytes_of(root / "build/runs"), "\n\n");
}

// SIGXCPU is how the limit on processor time ends a program, so this need not wait for it.
// The comment stands for the symbol, which ci/tools_test.cpp gets from the compiler.
TEST_F(Check, ProgramWithAddressSanitizerGetsAMinuteAndNoFurtherRun) {
  const string script = "echo >>build/runs; cat samples/statement.out; kill -XCPU $$";
  EXPECT_TRUE(reports(check(script + " # __asan_init"), "time limit", {"limit of 60 seconds"}));
  EXPECT_EQ(bytes_of(root / "build/runs"), "\n");
  EXPECT_TRUE(reports(check(script), "time limit", {"limit of 10 seconds"}));
}

TEST_F(Check, EndlessPrintingNamesItsLimitAndLeavesNoFlood) {
  for (const char* script : {"exec yes", "exec yes >&2", "trap '' XFSZ; yes"}) {
    EXPECT_TRUE(reports(check(script), "time limit", {"the limit of 128 MiB"})) << script;
    for (const auto& entry : fs::directory_iterator(root / "build/check"))
      EXPECT_LT(fs::file_size(entry.path()), 1000000U) << entry.path();
  }
}

TEST_F(Check, FindingBeforeALimitIsARuntimeError) {
  EXPECT_TRUE(reports(check("echo '==7== Invalid read of size 1' >&2; exec yes"), "runtime error",
                      {"the limit of 128 MiB", "\n  ==7== Invalid read of size 1\n"}));
}

TEST_F(Check, RightSolutionPassesForEitherJudgeAndNothingIsWrittenOutsideBuild) {
  const std::set<fs::path> before = files_outside_build();
  EXPECT_TRUE(passes(check_build(), 4));
  EXPECT_TRUE(passes(check_with("-DSOLUTION=build/minesweeper -DUVA=ON"), 2, Format::uva));
  EXPECT_EQ(files_outside_build(), before);
}

TEST_F(Check, CrlfAndTextOnStderrAreNoFailure) {
  EXPECT_TRUE(passes(check("echo debugging >&2; right | sed 's/$/\r/'"), 4));
}

TEST_F(Check, StatementComesFirstThenTheSmallestAndTheEmptyInputEndsTheSamples) {
  copy_sample("uva/zero-fields");
  copy_sample("uva/all-mines-then-none");
  EXPECT_TRUE(passes(check("tee -a build/all | right", "-DUVA=ON"), 4, Format::uva));
  string samples;
  for (const string name : {"statement", "one-field", "all-mines-then-none", "zero-fields"})
    samples += bytes_of(root / "samples/uva" / (name + ".in"));
  EXPECT_EQ(bytes_of(root / "build/all").substr(0, samples.size()), samples);
}

TEST_F(Check, WrongAnswerShowsASmallInputAndTheFirstWrongLine) {
  EXPECT_TRUE(reports(check("right | sed 's/^0$/0 /'"), "wrong answer",
                      {"samples/one-square.in\n  2\n  1 1\n  *\n  1 1\n  .\n",
                       "line 3: expected \"0\\n\"\nline 3:    found \"0 \\n\"\n"}));
}

// The statement's fields are 4 x 4 and 3 x 5.
TEST_F(Check, WrongSquareIsNamedWithinItsField) {
  const std::pair<string, string> cases[] = {
      {"s/^.100$/x100/", "field 1 (4 x 4), row 1, column 1."},
      {"s/1110/1111/", "field 1 (4 x 4), row 4, column 4."},
      {"s/^..100$/*1100/", "field 2 (3 x 5), row 1, column 2."},
      {"s/33200/332/", "field 2 (3 x 5), row 2, column 4."},
      {"s/33200/332000/", "field 2 (3 x 5), row 2, column 6."},
      {"$d", "field 2 (3 x 5), row 3, column 1."}};
  for (const char* options : {"", "-DUVA=ON"}) {
    for (const auto& [edit, place] : cases)
      EXPECT_TRUE(reports(check("right | sed '" + edit + "'", options), "wrong answer", {place}));
  }
}

TEST_F(Check, DifferenceOutsideTheRowsIsGivenByItsLineAlone) {
  for (const auto& [script, options, line] :
       {std::tuple("right | sed '/^$/d'", "", "line 5:"), std::tuple("right; echo", "", "line 9:"),
        std::tuple("right | sed 's/#1/1/'", "-DUVA=ON", "line 1:"),
        std::tuple("right | sed '/^$/d'", "-DUVA=ON", "line 6:"),
        std::tuple("right | sed 's/#2/#1/'", "-DUVA=ON", "line 7:"),
        std::tuple("right; echo", "-DUVA=ON", "line 11:")}) {
    const Result result = check(script, options);
    EXPECT_TRUE(reports(result, "wrong answer", {line}));
    EXPECT_FALSE(has(result.out, "column")) << result.out;
  }
}

TEST_F(Check, EveryByteButTheCrOfACrlfCounts) {
  const std::pair<string, string> cases[] = {
      {"cat; echo", "line 4: expected the end of the output\nline 4:    found \"\\n\""},
      {R"(printf '*\n\n0')", R"(line 3:    found "0")"},
      {R"(printf '*\n\n0\r')", R"(line 3:    found "0\r")"},
      {R"(printf '*\r\n\r\n0\0\r\n')", R"(line 3:    found "0\x00\n")"},
      {R"(printf ' \320\240;[\n')", R"(line 1:    found " \xd0\xa0;[\n")"},
      {"true", "line 1:    found the end of the output"},
      {"yes | head -n 1000000 | tr -d '\\n'", "yyy\"...\n"}};
  for (const auto& [filter, shown] : cases) {
    const string script = wrong_when("cmp -s build/in samples/one-square.in", '(' + filter + ')');
    EXPECT_TRUE(reports(check(script), "wrong answer", {shown}));
  }
}

TEST_F(Check, WhiteSpaceIsBlamedOnlyIfNothingElseDiffers) {
  const string remark = "only white space differs";
  for (const char* script : {"right; echo", "right | sed 's/$/ /'", "right | sed '/^$/d'",
                             "right | sed 's/./&\t/g; s/$/\r/'"})
    EXPECT_TRUE(reports(check(script), "wrong answer", {remark}));
  for (const char* script : {"right | sed 's/$/ /; $s/0/1/'", "right; echo; printf '\\0'", "echo",
                             "right; yes '' | head -n 100000; echo junk"}) {
    const Result result = check(script);
    EXPECT_TRUE(reports(result, "wrong answer"));
    EXPECT_FALSE(has(result.out, remark)) << script;
  }
}

// The solution prints its input, so the run for the hint would leave other bytes.
TEST_F(Check, FailedRunIsKeptUntilOnePasses) {
  for (const auto& [code, verdict] :
       {std::pair("0", "wrong answer"), std::pair("1", "runtime error")}) {
    EXPECT_TRUE(reports(check("tee build/in; cksum <build/in >&2; exit " + string(code)), verdict,
                        {"/samples/statement.out\n", "/build/check/solution.out\n",
                         "/build/check/solution.err\n"}));
    EXPECT_EQ(kept("solution.out"), bytes_of(root / "samples/statement.in"));
    EXPECT_EQ(kept("solution.err"), shell("cksum <samples/statement.in").out);
  }
  EXPECT_TRUE(passes(check("right"), 4));
  EXPECT_FALSE(fs::exists(root / "build/check/solution.out"));
}

// The link stands for a solution that is still running, and has the kept file open.
TEST_F(Check, LeftoverOfAnEarlierCheckCannotWriteIntoThisOne) {
  EXPECT_TRUE(reports(check("echo wrong"), "wrong answer"));
  fs::create_hard_link(root / "build/check/solution.out", root / "build/held");
  EXPECT_TRUE(passes(check("right; echo junk >>build/held"), 4));
}

TEST_F(Check, RandomInputThatFailsIsKeptButNotPrinted) {
  // Every sample is smaller than that.
  const string script = "cat >build/in; [ $(wc -c <build/in) -gt 30000 ] || right <build/in";
  EXPECT_TRUE(reports(check(script), "wrong answer", {"build/check/seed-1.in\nline 1: expected"}));
  EXPECT_TRUE(oracle::is_legal(kept("seed-1.in"), Format::spoj));
  EXPECT_TRUE(reports(check(script, "-DUVA=ON"), "wrong answer", {"check/uva-seed-1.in\n"}));
  EXPECT_TRUE(oracle::is_legal(kept("uva-seed-1.in"), Format::uva));
}

TEST_F(Check, CrashAfterRightOutputIsARuntimeError) {
  for (const auto& [script, cause] : {std::pair("right; exit 3", "(exit code 3)"),
                                      std::pair("right; kill -SEGV $$", "(Segmentation fault)"),
                                      std::pair("right; exit 127", "(exit code 127)")})
    EXPECT_TRUE(reports(check(script), "runtime error", {cause, output_was_right}));
  EXPECT_FALSE(has(check("right | sed '$d'; exit 3").out, output_was_right));
}

TEST_F(Check, CrashShowsBothEndsOfStderr) {
  string start = "solution.err\n";
  for (int line = 1; line <= 15; ++line) start += "  " + std::to_string(line) + '\n';
  const std::pair<string, string> cases[] = {
      {"seq 19", start + "  16\n  17\n  18\n  19\n"},
      {"seq 20", start + "  ...\n  18\n  19\n  20\n"},
      {"seq 10000", start + "  ...\n  9998\n  9999\n  10000\n"},
      {R"(printf 'a;b[\\1')", "\n  a;b[\\1\n"},
      {"printf first; yes | head -n 99999 | tr -d '\\n'; echo last", "\n  firstyyy"},
      {"printf first; yes | head -n 99999 | tr -d '\\n'; echo last", "yyylast\n"}};
  for (const auto& [complaint, shown] : cases) {
    EXPECT_TRUE(reports(check("echo Field; (" + complaint + ") >&2; exit 1"), "runtime error",
                        {shown, "-DUVA=ON"}));
  }
}

TEST_F(Check, NulOnStderrHidesNothing) {
  const std::pair<string, string> cases[] = {
      {R"(printf '\0*.\0\nZo\303\253\tfell\r\n')", "\n  \\x00*.\\x00\n  Zo\303\253\tfell\n"},
      {R"(printf '\0'; seq 10000; printf '\0\ncause')", "\n  \\x001\n  2\n"},
      {R"(printf '\0'; seq 10000; printf '\0\ncause')", "\n  \\x00\n  cause\n"},
      {"dd if=/dev/zero count=100 2>/dev/null; echo cause", "\\x00cause\n"}};
  for (const auto& [complaint, shown] : cases)
    EXPECT_TRUE(reports(check('(' + complaint + ") >&2; exit 1"), "runtime error", {shown}));
}

// These lines stand for the tools' own, which ci/tools_test.cpp gets from the tools.
TEST_F(Check, FindingIsShownWhateverComesBeforeAndAfterIt) {
  const std::pair<string, string> cases[] = {
      {"seq 20", "==7==ERROR: AddressSanitizer: SEGV"},
      {"seq 20000", "mine.cpp:3:9: runtime error: division by zero"},
      {"seq 20000 | tr '\\n' ' '", "==7== Invalid write of size 1"},
      {R"(seq 20; printf '[a;\0\377\r\n==1== Field\n'; seq 20)", "==7== Conditional jump"}};
  for (const auto& [before, finding] : cases) {
    const string script =
        '(' + before + "; echo '" + finding + "'; seq 20000; printf '\\0') >&2; exit 1";
    EXPECT_TRUE(reports(check(script), "runtime error", {finding + "\n  1\n", "\n  14\n"}));
  }
}

TEST_F(Check, LeakDoesNotTakeThePlaceOfACause) {
  EXPECT_TRUE(reports(check("(echo cause; seq 20; echo '==7== 9 bytes in 1 blocks are definitely "
                            "lost'; seq 20) >&2; exit 1"),
                      "runtime error", {"solution.err\n  cause\n"}));
}

TEST_F(Check, OnlyTwoEmptyStreamsWithoutACrashAreToldOfFreopen) {
  EXPECT_TRUE(reports(check("right >build/output.txt"), "wrong answer",
                      {printed_nothing + " One possible cause is a freopen"}));
  for (const char* script : {"echo", "right | sed 1d", "exit 1", "echo >&2", "exec yes >&2"})
    EXPECT_FALSE(has(check(script).out, "freopen")) << script;
}

TEST_F(Check, WrongAnswerShowsStderr) {
  EXPECT_TRUE(reports(check("echo Traceback >&2"), "wrong answer",
                      {printed_nothing + '\n', "solution.err\n  Traceback\n"}));
}

// With a remark on the square and one on white space, no wrong answer takes more lines.
TEST_F(Check, LongStderrMakesRoomForTheInputAndTheDifference) {
  const Grids grids = {Grid(13, "*")};
  write("samples/eight.in", input_of(grids));
  write("samples/eight.out", oracle::output_of(grids));
  const std::pair<string, string> cases[] = {
      {"seq 17", "  13\n  14\n  15\n  16\n  17\n"},
      {"seq 18", "  13\n  ...\n  16\n  17\n  18\n"},
      {"seq 10000", "  13\n  ...\n  9998\n  9999\n  10000\n"},
      {"seq 99; echo '==7== Invalid read of size 1'; seq 3", "  99\n  ==7== Invalid read"},
      {"seq 99; echo '==7== Invalid read of size 1'; seq 99", "  ...\n  99\n  ==7== Invalid read"}};
  for (const auto& [complaint, shown] : cases) {
    const string filter = "(sed 's/$/ /'; (" + complaint + ") >&2)";
    EXPECT_TRUE(reports(check(wrong_when("cmp -s build/in samples/eight.in", filter)),
                        "wrong answer",
                        {"  13 1\n", "  *\nline 1: expected \"*\\n\"\nline 1:    found \"* \\n\"\n",
                         "row 1, column 2.", "only white space", shown}));
  }
}

// With a limit, no output and a long stderr, this is the longest that a report gets.
TEST_F(Check, InputOfUpToFifteenLinesIsShown) {
  for (const std::size_t lines : {15U, 16U}) {
    string input = input_of({Grid(lines - 2, string(100, '.'))});
    if (lines == 16) input.pop_back();  // A last line counts without its line end too.
    write("samples/eight.in", input);
    write("samples/eight.out", oracle::output_of(oracle::read(input).grids));
    const Result result = check(wrong_when("grep -q ' 100$' build/in", "yes >&2"));
    EXPECT_TRUE(reports(result, "time limit", {"samples/eight.in\n", printed_nothing, "  y\n"}));
    EXPECT_EQ(has(result.out, string(100, '.') + "\nIt reached"), lines == 15) << result.out;
  }
}

// The solution passes the other judge's sample, and this one has a wrong answer.
TEST_F(Check, HintStrayFileAndDoubtFitTheLongestReportOnTheStatement) {
  write("samples/statement.out", "typo\n");
  write("samples/notes.txt", "");
  for (const std::size_t lines : {13U, 14U}) {
    write("samples/statement.in", input_of({Grid(lines - 2, "*")}));
    for (const auto& [filter, verdict] :
         {std::pair("yes >&2", "time limit"), std::pair("seq 99 >&2", "wrong answer")}) {
      const Result result = check(wrong_when("cmp -s build/in samples/statement.in", filter));
      EXPECT_TRUE(reports(result, verdict,
                          {"notes.txt", printed_nothing, "put -DUVA=ON", "answer is wrong"}));
      EXPECT_EQ(has(result.out, "\n  *\n"), lines == 13) << result.out;
    }
  }
}

// ci/tools_test.cpp has the settings of the sanitizers and Valgrind. No test may need .NET.
TEST_F(Check, DotnetIsToldToMapNoHugeFileUnlessTheUserHasChosen) {
  const string script = "echo \"[$DOTNET_EnableWriteXorExecute]\"";
  EXPECT_TRUE(reports(check(script), "wrong answer", {"found \"[0]"}));
  setenv("DOTNET_EnableWriteXorExecute", "1", 1);
  EXPECT_TRUE(reports(check(script), "wrong answer", {"found \"[1]"}));
}

TEST_F(Check, HintRunsTheSolutionAgainOnlyIfThatCanDecideIt) {
  for (const auto& [script, runs] :
       {std::pair("echo Field", "\n"), std::pair("echo '*100'", "\n"), std::pair("true", "\n\n")}) {
    fs::remove(root / "build/runs");
    EXPECT_TRUE(reports(check("echo >>build/runs; " + string(script)), "wrong answer"));
    EXPECT_EQ(bytes_of(root / "build/runs"), runs) << script;
  }
}

TEST_F(Check, OnlyTheOtherJudgesFormatGetsTheHint) {
  const string add = "put -DUVA=ON", remove = "leave out -DUVA=ON";
  EXPECT_TRUE(reports(check("echo 'Field #1:'; right"), "wrong answer", {add}));
  EXPECT_TRUE(reports(check("right | sed /Field/d", "-DUVA=ON"), "wrong answer", {remove}));
  EXPECT_TRUE(reports(check(wrong_when("grep -q '^0 0' build/in", "sed d"), "-DUVA=ON"),
                      "wrong answer", {remove}));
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

TEST_F(Check, UvaSolutionThatForgetsTheHeaderIsNotSentToTheOtherJudge) {
  const Result result =
      check("cat >build/in; grep -q '^0 0' build/in && right <build/in | sed /Field/d", "-DUVA=ON");
  EXPECT_TRUE(reports(result, "wrong answer", {"expected \"Field #1:", "found \"*100"}));
  EXPECT_FALSE(has(result.out, "-DUVA")) << result.out;
}

TEST_F(Check, OutputThatStartsAsOursGetsNoHintThoughItPassesTheOtherJudge) {
  for (const auto& [script, options] :
       {std::pair<string, string>("right | sed 's/#2/#3/'", "-DUVA=ON"),
        std::pair<string, string>(wrong_when("cmp -s build/in samples/statement.in", "tr 3 4"),
                                  "")}) {
    const Result result = check(script, options);
    EXPECT_TRUE(reports(result, "wrong answer"));
    EXPECT_FALSE(has(result.out, "-DUVA")) << result.out;
  }
}

TEST_F(Check, WhatCannotBeJudgedGetsASentenceAndNoVerdict) {
  for (const string solution : {"./missing", "no-such-python mine.py", "samples/statement.in"}) {
    EXPECT_TRUE(reports(check_with("-DSOLUTION='" + solution + "'"), "",
                        {"Cannot start '" + solution + "'"}));
  }
}

// On a drive shared with Windows, every file is executable.
TEST_F(Check, SourceFileGetsAdvice) {
  write("mine.cpp", "int main() {}\n");
  write_executable("mine.py", "print(1)\n");
  for (const string solution : {"mine.cpp", "mine.py"}) {
    EXPECT_TRUE(reports(check_with("-DSOLUTION=" + solution), "",
                        {"Cannot start", "Compile it", "-DSOLUTION=\"python3 mine.py\""}));
  }
  write_executable("mine.py", "#!/bin/sh\nexit 1\n");
  EXPECT_TRUE(reports(check_with("-DSOLUTION=mine.py"), "runtime error"));
}

TEST_F(Check, ShebangThatEndsInCrlfIsNamed) {
  for (const string interpreter : {"/bin/sh", "/usr/bin/env sh"}) {
    write_executable("mine", "#!" + interpreter + "\r\nbuild/minesweeper\r\n");
    EXPECT_TRUE(reports(check_with("-DSOLUTION=./mine"), "", {"its #! line ends in CRLF"}));
  }
  write_executable("mine", "#!/bin/sh\nmissing\r\n");
  EXPECT_TRUE(reports(check_with("-DSOLUTION=./mine"), "runtime error", {"(exit code 127)"}));
}

// A stand-in for execute_process() gives the results that Windows would.
TEST_F(Check, WindowsWordsForAFailedStartAreNoRuntimeError) {
  write("as_windows.cmake", R"(cmake_minimum_required(VERSION 3.18)
    include(tests/cmake/verdict.cmake)
    function(execute_process)
      file(TOUCH build/run.out build/run.err)
      set(status "${RESULT}" PARENT_SCOPE)
    endfunction()
    judge(mine samples/statement build/run 1 verdict)
    message(NOTICE "${verdict}"))");
  const auto verdict_on = [&](const string& result) {
    return cmake("-DRESULT='" + result + "' -P as_windows.cmake");
  };
  for (const char* result : {"unknown error", "Unknown error", "operation not permitted",
                             "no such file or directory", "Access is denied"})
    EXPECT_TRUE(prints(verdict_on(result), "not started\n")) << result;
  EXPECT_TRUE(prints(verdict_on("Access violation"), "runtime error (Access violation)\n"));
}

}  // namespace
