// ctest finds every sample, and a sample's test fails on any difference. These need a POSIX shell.
#include <algorithm>
#include <filesystem>
#include <string>
#include <tuple>
#include <utility>

#include "support/expect.hpp"
#include "support/project_copy.hpp"

namespace {

using std::string;

class SampleRunner : public ProjectCopy {
 protected:
  // Runs ctest on the samples of a project in which the programs are already built.
  Result ctest() const {
    write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.18)
      project(copy NONE)
      enable_testing()
      foreach(target minesweeper lone reference)
        add_executable(${target} IMPORTED)
        set_target_properties(${target} PROPERTIES
                              IMPORTED_LOCATION "${PROJECT_BINARY_DIR}/minesweeper")
      endforeach()
      set_target_properties(reference PROPERTIES IMPORTED_LOCATION [[)" REFERENCE_PATH R"(]])
      include(tests/cmake/samples.cmake))");
    const Result configured = cmake("-B build");
    EXPECT_EQ(configured.status, 0) << configured.out;
    return ctest_in("build", "-C Release -R '^sample/' --output-on-failure");
  }

  // The command that runs a sample through the file `program`.
  string runner(const string& sample) const {
    return shell_quoted(CMAKE_PATH) + ' ' + reference_option +
           R"( -DPROGRAM="$PWD/program" -DSCRATCH="$PWD/build" -DSAMPLE=)" + sample +
           " -P tests/cmake/run_sample.cmake";
  }

  // Runs a sample through a shell script, in which $root is the project's folder.
  Result run_sample(const string& sample, const string& script) const {
    write_executable("program", "#!/bin/sh\nroot=" + shell_quoted(root) + '\n' + script);
    return shell(runner(sample));
  }

  // Prints the right answer, and then does `more`.
  Result run_eight(const string& more) const {
    return run_sample("eight", "cat \"$root/samples/eight.out\"\n" + more);
  }

  // Prints the sample's answer as a script of sed edits it, and then does `more`.
  Result run_edited(const string& sample, const string& edit, const string& more = "") const {
    return run_sample(sample, "sed '" + edit + "' \"$root/samples/" + sample + ".out\"\n" + more);
  }

  void copy_pair(const string& from, const string& to) const {
    const string stem = (root / "samples" / from).string();
    add(to, bytes_of(stem + ".in"), bytes_of(stem + ".out"));
  }

  string input_given(const string& sample) const {
    std::filesystem::remove(root / "build/in");
    run_sample(sample, R"(cat >"$root/build/in")");
    return bytes_of(root / "build/in");
  }

  string reference_option = "-DREFERENCE=" + shell_quoted(REFERENCE_PATH);
};

// The statement's fields are 4 x 4 and 3 x 5.
const char* const statements[] = {"statement", "uva/statement"};
const string slip = "s/33200/33210/";
const string square_of_slip = "\nThat is field 2 (3 x 5), row 2, column 4.\n";

const string untidy = "\xEF\xBB\xBF 1\r\n\r\n1  2 .*";

testing::AssertionResult names_no_square(const Result& result, const string& part) {
  if (has(result.out, "That is field")) return testing::AssertionFailure() << result.out;
  return says(result, false, part);
}

TEST_F(SampleRunner, EverySampleRunsWhateverTheFolderIsCalled) {
  EXPECT_TRUE(says(ctest(), true, " out of 6\n"));
}

TEST_F(SampleRunner, DotfileOrFileInADotFolderIsNoSample) {
  std::filesystem::create_directory(root / "samples/.AppleDouble");
  for (const string name : {"._statement.in", "._statement.out", "uva/.my.in", ".AppleDouble/a.in"})
    write("samples/" + name, "Mac OS X");
  EXPECT_TRUE(says(ctest(), true, " out of 6\n"));
}

TEST_F(SampleRunner, NoSamplesIsAFailure) {
  std::filesystem::remove_all(root / "samples");
  EXPECT_TRUE(says(ctest(), false, "no samples"));
}

TEST_F(SampleRunner, StderrMustBeAsExpected) {
  EXPECT_EQ(run_eight("").status, 0);
  EXPECT_TRUE(says(run_eight("echo oops >&2"), false, "eight: stderr differs"));
  write("samples/eight.err", "oops\n");
  EXPECT_EQ(run_eight("echo oops >&2").status, 0);
  EXPECT_TRUE(says(run_eight(""), false, "eight: stderr differs"));
}

// These texts stand for those of AddressSanitizer, an uncaught exception, an assert and a leak.
TEST_F(SampleRunner, CauseOfACrashIsShownWhole) {
  const string rule = string(65, '=') + '\n';
  const std::pair<string, string> cases[] = {
      {rule + "==7==ERROR: AddressSanitizer: heap-buffer-overflow\n  #0 in main main.cpp:9\n",
       "heap-buffer-overflow\n    #0 in main main.cpp:9\n"},
      {"terminate called after throwing an instance of 'std::out_of_range'\n  what():  at; 3\n",
       "'std::out_of_range'\n    what():  at; 3\n"},
      {"minesweeper: /home/student/src/main.cpp:9: int main(): Assertion `row < 3' failed.\n",
       "main.cpp:9: int main(): Assertion `row < 3' failed.\n"},
      {'\n' + rule + "==7==ERROR: LeakSanitizer: detected memory leaks\n", "memory leaks\n"}};
  for (const auto& [complaint, shown] : cases) {
    write("complaint", complaint);
    EXPECT_TRUE(says(run_eight(R"(cat "$root/complaint" >&2)"), false, shown));
  }
}

TEST_F(SampleRunner, LoneTabOnStderrIsVisible) {
  EXPECT_TRUE(says(run_eight(R"(printf '\t' >&2)"), false, R"(line 1:    found "\t")"));
}

TEST_F(SampleRunner, FloodOnStderrGivesAShortReportThatKeepsTheCause) {
  for (const char* script : {"seq 20000; echo the cause", "seq 20000 | tr -d '\\n'; echo the cause",
                             "seq 9999; echo main.cpp:3:9: runtime error: the cause; seq 9999"}) {
    const Result result = run_eight('(' + string(script) + ") >&2");
    EXPECT_TRUE(says(result, false, "the cause\n"));
    EXPECT_LE(std::count(result.out.begin(), result.out.end(), '\n'), 30) << script;
    EXPECT_LE(result.out.size(), 2000U) << script;
  }
}

TEST_F(SampleRunner, FloodOnEitherStreamTakesLittleMemory) {
#ifndef __linux__
  GTEST_SKIP() << "ulimit -d needs Linux";
#endif
  for (const auto& [stream, verdict] :
       {std::pair("1", "eight: stdout differs"), std::pair("2", "eight: stderr differs")}) {
    write_executable("program",
                     "#!/bin/sh\nyes " + string(99, 'y') + " | head -n 100000 >&" + stream);
    const Result result = shell("ulimit -d 100000 && " + runner("eight"));
    EXPECT_TRUE(says(result, false, verdict));
  }
}

TEST_F(SampleRunner, OneByteTooManyFailsAndALongerExcessIsShownAsCut) {
  EXPECT_TRUE(says(run_sample("largest-mixed", R"("$root/build/minesweeper"; printf x)"), false,
                   R"(found "x")"));
  EXPECT_TRUE(says(run_eight("printf " + string(200, 'x')), false,
                   "line 4:    found \"" + string(50, 'x') + "\"...\n"));
  write("samples/eight.err", "oops\n");
  EXPECT_TRUE(says(run_eight(R"(printf 'oops\n\n' >&2)"), false, R"(line 2:    found "\n")"));
}

// SIGXCPU is how the limit on processor time ends a program, so this need not wait for it.
TEST_F(SampleRunner, LimitShowsStderrIfThereIsAnyAndKeepsNoStream) {
  for (const auto& [script, verdict] : {std::pair("kill -XCPU $$", "eight: time limit\n"),
                                        std::pair("exec yes", "eight: output limit\n")}) {
    const Result silent = run_eight(script);
    EXPECT_TRUE(says(silent, false, verdict));
    EXPECT_EQ(silent.out.find("CMake Error"), 0U) << silent.out;
    const Result stuck = run_eight("echo stuck >&2; " + string(script));
    EXPECT_TRUE(same(stuck, {1, "  stuck\n" + silent.out, ""}));
    for (const char* name : {"build/eight.out", "build/eight.err"})
      EXPECT_FALSE(std::filesystem::exists(root / name)) << name;
  }
}

TEST_F(SampleRunner, StderrThatIsCutAtTheOutputLimitSaysSo) {
  const Result result = run_eight("seq 20000 >&2; exec yes stuck >&2");
  for (const char* part : {"  1\n  2\n", "only the start is kept", "eight: output limit\n"})
    EXPECT_TRUE(says(result, false, part));
}

TEST_F(SampleRunner, PathOfAKeptStreamIsOnOneLine) {
  const Result result = run_eight("echo more; echo oops >&2");
  for (const char* name : {"build/eight.out\n", "build/eight.err\n"})
    EXPECT_TRUE(says(result, false, (root / name).string()));
}

TEST_F(SampleRunner, SampleMayBeSavedWithCrlfOrNoFinalNewlineInAnyFolder) {
  for (const char* folder : {"samples/invalid", "samples/commands/lagoon"})
    std::filesystem::create_directories(root / folder);
  for (const auto& [name, text] :
       {std::pair("my.in", "1\n1 2\n.*"), std::pair("my.out", "1*"),
        std::pair("uva/my.in", "1 2\r\n.*\r\n0 0\r\n"),
        std::pair("uva/my.out", "Field #1:\r\n1*\r\n"),
        std::pair("commands/lagoon/my.in", "1 1\r\n.\r\n1 1\r\nM"),
        std::pair("commands/lagoon/my.args", "--plain\r\n"),
        std::pair("commands/lagoon/my.out", "1\r\n0"), std::pair("invalid/my.in", "1\n1 2\n.\n"),
        std::pair("invalid/my.out", ""),
        std::pair("invalid/my.err", "minesweeper: line 3: expected a row of 2 squares, found 1")})
    write("samples/" + string(name), text);
  EXPECT_TRUE(says(ctest(), true, " out of 10\n"));
}

TEST_F(SampleRunner, AnswerMayHaveAByteOrderMarkAndBlankLinesAtItsEnd) {
  write("samples/eight.out", "\xEF\xBB\xBF***\r\n*8*\r\n***\r\n\r\n");
  write("samples/eight.err", "\xEF\xBB\xBF");
  write("samples/one-square.out", "*\n\n0\n\n \t\n\n");
  EXPECT_TRUE(says(ctest(), true, " out of 6\n"));
}

TEST_F(SampleRunner, ProgramIsForgivenNothingThatItsAnswerIs) {
  for (const auto& [saved, found] :
       {std::pair("***\n*8*\n***", R"(line 3:    found "***")"),
        std::pair("***\r\n*8*\r\n***\r\n", R"(found "***\r\n")"),
        std::pair("***\n*8*\n***\n\n", R"(line 4:    found "\n")"),
        std::pair("\xEF\xBB\xBF***\n*8*\n***\n", R"(found "\xef\xbb\xbf***\n")")}) {
    write("samples/eight.out", saved);
    EXPECT_TRUE(says(run_eight(""), false, found));
  }
}

// own_sample_test.cpp has more ways to save an input.
TEST_F(SampleRunner, RightSampleIsLaidOutAsAJudgeSendsItAndIsNotRewritten) {
  const string wide(101, '*');
  for (const auto& [sample, saved, answer, given] :
       {std::tuple<string, string, string, string>("my", untidy, "1*", "1\n1 2\n.*\n"),
        {"uva/my", "1 1 \r\n* \r\n\r\n1 1 .", "Field #1:\n*\n\nField #2:\n0",
         "1 1\n*\n1 1\n.\n0 0\n"},
        {"past-the-limit", "1 1 101 " + wide, wide, "1\n1 101\n" + wide + '\n'}}) {
    add(sample, saved, answer);
    EXPECT_EQ(input_given(sample), given);
    EXPECT_EQ(bytes_of(root / "samples" / (sample + ".in")), saved);
  }
}

TEST_F(SampleRunner, WellFormedInputIsLaidOutThoughItsAnswerIsWrong) {
  add("my", untidy, "2*");
  EXPECT_EQ(input_given("my"), "1\n1 2\n.*\n");
  add("uva/my", "1 2\r\n.*", "Field #1:\n2*");
  EXPECT_EQ(input_given("uva/my"), "1 2\n.*\n0 0\n");
}

TEST_F(SampleRunner, InputThatIsNoLongerWellFormedGoesAsItIsSaved) {
  add("my", untidy, "1*");
  EXPECT_EQ(input_given("my"), "1\n1 2\n.*\n");
  add("my", untidy + '.', "1*");
  EXPECT_EQ(input_given("my"), untidy + '.');
}

TEST_F(SampleRunner, AnyOtherSampleGoesAsItIsSaved) {
  add("with-options", untidy, "1*");
  write("samples/with-options.args", "stats");
  add("with-stderr", untidy, "1*");
  write("samples/with-stderr.err", "");
  for (const char* sample : {"tolerated/my", "uva/my", "uva/more/my"}) add(sample, untidy, "1*");
  for (const char* sample :
       {"with-options", "with-stderr", "tolerated/my", "uva/my", "uva/more/my"})
    EXPECT_EQ(input_given(sample), untidy) << sample;
}

TEST_F(SampleRunner, WithoutTheReferenceARightSampleGoesAsItIsSaved) {
  reference_option = "";
  add("my", untidy, "1*");
  EXPECT_EQ(input_given("my"), untidy);
  EXPECT_TRUE(prints(run_edited("my", "", "echo"), ""));
  EXPECT_TRUE(says(run_edited("my", "s/1/2/"), false, "my: stdout differs"));
}

// sample_fault_test.cpp has every fault.
TEST_F(SampleRunner, FailureNamesTheSamplesFaultButItsAnswerStillPasses) {
  const string wide(101, '*');
  for (const auto& [input, answer, fault] :
       {std::tuple<string, string, string>(untidy, "2*\n", "that sample's answer is wrong"),
        {"1 2 3 *..", "*1\n", "field 1 of that sample (2 x 3) has no row 2.\n"},
        {"1 2 3 *.. ..", "*1\n",
         "field 1 of that sample (2 x 3) needs rows of 3 with no spaces: row 2 is '..', 2 long.\n"},
        {"1 2 .*", "1*\n",
         "that sample must start with three numbers (count, rows, columns): found two, then "
         "'.*'.\n"},
        {"1 1 1 a;b[${c}\\n@d@", "*\n",
         "field 1 of that sample (1 x 1) may hold only '*' and '.': row 1, column 1 has "
         "'a;b[${c}\\n@d@'.\n"},
        {"1 1 101 " + wide, wide + '\n', "that sample is past the judge's limit of 100.\n"},
        {"1 1 101 " + wide, "*\n", "that sample is past the judge's limit of 100, and that"}}) {
    add("my", input, answer);
    EXPECT_TRUE(prints(run_edited("my", ""), "")) << input;
    for (const char* failure : {"echo more", "echo oops >&2", "exit 1", "kill -XCPU $$"})
      EXPECT_TRUE(says(run_edited("my", "", failure), false, ", but " + fault)) << failure;
  }
}

TEST_F(SampleRunner, FailureOnARightSampleCastsNoDoubtOnIt) {
  add("my", untidy, "1*");
  const Result result = run_sample("my", "echo '2*'");
  EXPECT_TRUE(says(result, false, "my: stdout differs"));
  EXPECT_FALSE(has(result.out, ", but ")) << result.out;
}

TEST_F(SampleRunner, EachWrongSampleKeepsItsOwnRightAnswer) {
  add("a", "1 1 2 .*", "2*");
  add("b", "1 1 2 *.", "*2");
  add("uva/a", "1 1 *", "*");
  const Result result = ctest();
  for (const auto& [sample, answer] :
       {std::pair("a", "1*\n"), std::pair("b", "*1\n"), std::pair("uva/a", "Field #1:\n*\n")}) {
    const string right = "/build/output/sample/" + string(sample) + ".examined/right.out";
    EXPECT_TRUE(says(result, false, right + ".\n"));
    EXPECT_EQ(bytes_of(root.string() + right), answer);
  }
}

TEST_F(SampleRunner, ProgramThatWritesFilesChangesNoSampleAndDoesNotPass) {
  ASSERT_TRUE(prints(shell("cp -R samples saved"), ""));
  for (const char* script : {"echo wrong >eight.out", ": >eight.out", ": >eight.in; : >log.txt",
                             R"("$root/build/minesweeper" >eight.out)"}) {
    EXPECT_TRUE(says(run_sample("eight", script), false, "eight: stdout differs")) << script;
    EXPECT_TRUE(prints(shell("diff -r saved samples"), "")) << script;
  }
}

TEST_F(SampleRunner, EveryRunStartsInAnEmptyFolder) {
  // The second run follows one that was interrupted, as by Ctrl-C.
  for (const char* earlier : {": >left.txt", ": >left.txt; kill -KILL $PPID"}) {
    run_eight(earlier);
    EXPECT_TRUE(prints(run_eight("ls -A"), "")) << earlier;
  }
}

TEST_F(SampleRunner, ProgramGetsACopyOfAFileThatTheArgumentsName) {
  std::filesystem::create_directories(root / "samples/commands/play/boards");
  write("samples/commands/play/my.in", "");
  for (const auto& [arguments, name] :
       {std::pair("--board my.board", "my.board"), std::pair("--board=../my.board", "../my.board"),
        std::pair("--board 'boards/a b=c'", "boards/a b=c"),
        std::pair("--board ../../../top.board", "../../../top.board")}) {
    const string board = "samples/commands/play/" + string(name);
    write(board, "1 2 *.\n");
    write("samples/commands/play/my.args", arguments);
    write("samples/commands/play/my.out", string(name) + "\n1 2 *.\n");
    const char* script = R"(name=${3:-${2#*=}}; echo "$name"; cat "$name"; : >"$name")";
    EXPECT_TRUE(prints(run_sample("commands/play/my", script), "")) << arguments;
    EXPECT_EQ(bytes_of(root / board), "1 2 *.\n");
  }
}

TEST_F(SampleRunner, FileAboveTheProjectIsCopiedOnlyIntoTheTestsOwnFolder) {
  std::filesystem::create_directories(root / "samples/commands/play");
  write("../far.board", "1 2 *.\n");
  write("samples/commands/play/my.args", "--board ../../../../far.board");
  write("samples/commands/play/my.in", "");
  write("samples/commands/play/my.out", "1 2 *.\n");
  const char* script = R"(cat "$3" && : >"$3")";
  EXPECT_TRUE(prints(run_sample("commands/play/my", script), ""));
  EXPECT_TRUE(prints(shell("find .. -name far.board"), "../far.board\n"));
  EXPECT_EQ(bytes_of(parent / "far.board"), "1 2 *.\n");
  std::filesystem::remove(parent / "far.board");
  EXPECT_TRUE(says(run_sample("commands/play/my", script), false, "my: stdout differs"));
}

TEST_F(SampleRunner, WrongAnswerFailsWithItsLineHoweverItIsSaved) {
  write("samples/eight.out", "***\r\n*7*\r\n***");
  write("samples/one-square.out", "*\n\n\n0\n\n");
  const Result result = ctest();
  EXPECT_TRUE(says(result, false, R"(line 2: expected "*7*\n")"));
  EXPECT_TRUE(says(result, false, R"(line 3: expected "\n")"));
}

// check_test.cpp has the table of squares.
TEST_F(SampleRunner, WrongSquareIsNamedInEitherFormat) {
  for (const char* sample : statements)
    EXPECT_TRUE(says(run_edited(sample, slip), false, square_of_slip)) << sample;
}

TEST_F(SampleRunner, AnswerToCountedFieldsThatStartsWithNoSquareGetsNone) {
  write("samples/my.in", "1\n3 2\n*.\n..\n..\n");
  write("samples/my.out", "X1\n11\n00\n");
  EXPECT_TRUE(names_no_square(run_edited("my", "s/00/01/"), "line 3:"));
}

// Taken for the first size, "1 1" or "2 3" would give a square of a field that is not there.
TEST_F(SampleRunner, InputWithAMistypedSizeGetsNoSquare) {
  for (const char* size : {"3x1", "3 x 1", "3"}) {
    add("my", "2\n" + string(size) + "\n*\n.\n.\n1 1\n.\n", "*\n1\n0\n\n0\n");
    EXPECT_TRUE(names_no_square(run_edited("my", "1s/./0/"), "line 1:")) << size;
    add("uva/my", size + string("\n*\n.\n.\n1 1\n.\n0 0\n"), "Field #1:\n*\n");
    EXPECT_TRUE(names_no_square(run_edited("uva/my", "2s/./0/"), "line 2:")) << size;
  }
}

TEST_F(SampleRunner, SampleWhoseCountWasForgottenGetsTheTrueSquare) {
  write("samples/my.in", "3 2\n*.\n..\n..\n");
  write("samples/my.out", "*1\n11\n00\n");
  EXPECT_TRUE(says(run_edited("my", "s/00/01/"), false, "field 1 (3 x 2), row 3, column 2."));
}

TEST_F(SampleRunner, PairInTheOtherJudgesFolderGetsTheTrueSquare) {
  for (const auto& [from, to] :
       {std::pair("statement", "uva/my"), std::pair("uva/statement", "my")}) {
    copy_pair(from, to);
    EXPECT_TRUE(says(run_edited(to, slip), false, square_of_slip)) << to;
  }
}

TEST_F(SampleRunner, SquareIsNamedHoweverTheSampleIsSaved) {
  const string mark = "\xEF\xBB\xBF";
  for (const auto& [input, answer] :
       {std::pair("2 1  2 .*\r\n\r\n2 1 . *", "1*\r\n\r\n2\r\n*"),
        std::pair("1  2 .*\r\n\r\n2 1 . *", "Field #1:\r\n1*\r\n\r\nField #2:\r\n2\r\n*")}) {
    write("samples/my.in", mark + input);
    write("samples/my.out", mark + answer);
    write("samples/my.args", "\r\n");
    EXPECT_TRUE(says(run_sample("my", R"("$root/build/minesweeper")"), false,
                     "field 2 (2 x 1), row 1, column 1."));
  }
}

TEST_F(SampleRunner, DifferenceOutsideTheRowsNamesNoSquare) {
  for (const auto& [sample, edit, line] :
       {std::tuple("statement", "/^$/d", "line 5:"), std::tuple("statement", "$p", "line 9:"),
        std::tuple("uva/statement", "s/#1/1/", "line 1:"),
        std::tuple("uva/statement", "/^$/d", "line 6:"),
        std::tuple("uva/statement", "s/#2/#1/", "line 7:"),
        std::tuple("uva/statement", "$p", "line 11:")})
    EXPECT_TRUE(names_no_square(run_edited(sample, edit), line));
}

TEST_F(SampleRunner, MistypedHeaderInTheAnswerIsNoSquare) {
  write("samples/uva/my.in", "1 2\n.*\n0 0\n");
  for (const char* answer : {"field #1:\n1*\n", "Case 1\n1*\n", "\nField #1:\n1*\n", ""}) {
    write("samples/uva/my.out", answer);
    EXPECT_TRUE(names_no_square(run_sample("uva/my", R"("$root/build/minesweeper")"), "line 1:"));
  }
}

TEST_F(SampleRunner, ProgramThatDoesNotExitWithZeroGetsNoSquare) {
  for (const char* sample : statements) {
    for (const char* end : {"exit 1", "kill -SEGV $$"})
      EXPECT_TRUE(names_no_square(run_edited(sample, slip, end), "stdout differs"));
  }
}

TEST_F(SampleRunner, StderrGetsNoSquare) {
  for (const string sample : statements) {
    write("samples/" + sample + ".err", "one\ntwo\n");  // Line 2 is a row in either format.
    EXPECT_TRUE(names_no_square(run_edited(sample, "", "echo one >&2"), "stderr differs"));
  }
}

TEST_F(SampleRunner, SampleInAnotherFolderOrWithArgumentsGetsNoSquare) {
  for (const string sample : statements) {
    for (const char* copy :
         {"tolerated/my", "invalid/my", "commands/lagoon/my", "uva/more/my", "more/uva/my"}) {
      copy_pair(sample, copy);
      EXPECT_TRUE(names_no_square(run_edited(copy, slip), "stdout differs")) << copy;
    }
    write("samples/" + sample + ".args", "stats");
    EXPECT_TRUE(names_no_square(run_edited(sample, slip), "stdout differs"));
  }
}

TEST_F(SampleRunner, ExitCodeMustBeAsExpected) {
  EXPECT_TRUE(says(run_eight("exit 1"), false, "eight: expected exit code 0, found 1"));
}

TEST_F(SampleRunner, ErrFileAllowsUtf16InTheInputOnly) {
  const string utf_16("\xFF\xFE*\0", 4);
  write("samples/eight.err", "");
  write("samples/eight.in", utf_16);
  EXPECT_TRUE(prints(run_eight(""), ""));
  write("samples/eight.out", utf_16);
  EXPECT_TRUE(says(run_eight(""), false, "/samples/eight.out is UTF-16"));
}

TEST_F(SampleRunner, SampleInUtf16OrWithNoAnswerIsNamed) {
  write("samples/eight.out", string("\xFE\xFF\0*", 4));
  EXPECT_TRUE(says(run_eight(""), false, "/samples/eight.out is UTF-16: save it as UTF-8.\n"));
  std::filesystem::remove(root / "samples/eight.out");
  const Result result = run_eight("");
  EXPECT_TRUE(says(result, false, "samples/eight.in has no .out file with its answer."));
  EXPECT_EQ(result.status, 1);
  EXPECT_LE(result.out.size(), 1200U);
  for (const char* noise : {"Call Stack", "Passed", "wrong answer", "runtime error", "time limit"})
    EXPECT_FALSE(has(result.out, noise)) << result.out;
}

}  // namespace
