// check.cmake on the samples that a student adds, right or wrong. These need a POSIX shell.
#include <filesystem>
#include <string>
#include <tuple>
#include <utility>

#include "support/check.hpp"
#include "support/grid.hpp"
#include "support/oracle.hpp"

namespace {

namespace fs = std::filesystem;
using std::string;

class OwnSample : public Check {
 protected:
  void add(const string& name, const string& input, const string& answer) const {
    write("samples/" + name + ".in", input);
    write("samples/" + name + ".out", answer);
  }

  // A right sample, which a solution with fixed arrays does not survive. No other sample crashes
  // it.
  Result crash_on(const Grids& grids, Format format) const {
    const string name = format == Format::uva ? "uva/my" : "my";
    add(name, input_of(grids, format), oracle::output_of(grids, format));
    return check(
        "cat >build/in; cmp -s build/in samples/" + name + ".in && kill -SEGV $$; right <build/in",
        format == Format::uva ? "-DUVA=ON" : "");
  }
};

const string byte_order_mark = "\xEF\xBB\xBF";
const string doubt = ", but " + ours_fails_too;
const string past_the_limit = ", but that sample is past the judge's limit of 100";

// A solution that fails the sample after the statement's, and so leaves that input in build/in.
const string stops_at_second = "cat >build/in; grep -q '^4 4$' build/in && right <build/in";

TEST_F(OwnSample, InputReachesTheSolutionAsAJudgeLaysItOutAndIsNotRewritten) {
  for (const char* name : {"eight.in", "one-square.in"}) fs::remove(root / "samples" / name);
  const string clean = "2\n1 2\n.*\n2 1\n*\n.\n";
  for (const string& saved :
       {clean, byte_order_mark + clean, clean + '\x1A', string("2\n1 2\n.*\n2 1\n*\n."),
        string("2\r\n1 2\r\n.*\r\n2 1\r\n*\r\n.\r\n"), string("2\r1 2\r.*\r2 1\r*\r.\r"),
        string("\n\n 2 \n\n1  2\t\n\t.* \n \n2\t1\n*\n.\n\n\n"), string("2 1 2 .* 2\n1 * .")}) {
    add("my", saved, "1*\n\n*\n1\n");
    const Result result = check(stops_at_second);
    EXPECT_TRUE(reports(result, "runtime error", {"/samples/my.in\n"})) << saved;
    EXPECT_FALSE(has(result.out, doubt)) << saved;
    EXPECT_EQ(bytes_of(root / "build/in"), clean) << saved;
    EXPECT_EQ(bytes_of(root / "samples/my.in"), saved);
  }
}

TEST_F(OwnSample, UvasInputHasItsEndOnceAndKeepsWhatFollows) {
  fs::remove(root / "samples/uva/one-field.in");
  for (const auto& [saved, given] :
       {std::pair("1 1\r\n*\r\n 0  0 ", "1 1\n*\n0 0\n"), std::pair("1 1\n*", "1 1\n*\n0 0\n"),
        std::pair("1 1 * 0 0 1 1 .", "1 1\n*\n0 0\n1 1\n.\n")}) {
    add("uva/my", saved, "Field #1:\n*\n");
    EXPECT_TRUE(reports(check(stops_at_second, "-DUVA=ON"), "runtime error", {"/uva/my.in\n"}));
    EXPECT_EQ(bytes_of(root / "build/in"), given) << saved;
  }
}

TEST_F(OwnSample, AnswerIsForgivenHowItIsSaved) {
  int number = 0;
  for (const string& saved : {string("1*"), string("1*\r\n"), string("1*\n\n\n"),
                              string("1*\r\n \t\r\n "), byte_order_mark + "1*\r\n\r\n"})
    add("my-" + std::to_string(++number), "1\n1 2\n.*\n", saved);
  add("no-field", "0\n", byte_order_mark + '\n');
  EXPECT_TRUE(passes(check("right"), 10));
}

TEST_F(OwnSample, SolutionIsNotForgivenWhatItsAnswerIs) {
  for (const auto& [saved, found] :
       {std::pair<string, string>("1*", "line 1: expected \"1*\\n\"\nline 1:    found \"1*\""),
        {"1*\n\n", R"(2:    found "\n")"},
        {byte_order_mark + "1*\n", R"(found "\xef\xbb\xbf1*\n")"}}) {
    add("my", "1\n1 2\n.*\n", saved);
    const Result result = check(wrong_when("cmp -s build/in samples/my.in", "cat samples/my.out"));
    EXPECT_TRUE(reports(result, "wrong answer", {found + '\n'}));
    EXPECT_FALSE(has(result.out, doubt)) << result.out;
  }
}

TEST_F(OwnSample, ThatIsWrongFailsWithItsLineAndSquareHoweverItIsTyped) {
  add("my", "2\r\n1  2 \r\n.*\r\n\r\n2 1 . *", "1*\r\n\r\n2\r\n*");
  EXPECT_TRUE(reports(check("right"), "wrong answer",
                      {"line 3: expected \"2\\n\"", "field 2 (2 x 1), row 1, column 1."}));
}

TEST_F(OwnSample, ThatOurProgramFailsTooIsDoubtedAtTheEnd) {
  for (const auto& [input, answer, verdict] :
       {std::tuple("1\n1 2\n.*\n", "2*\n", "wrong answer"),
        std::tuple("1\n1 2\n.*\n", "", "wrong answer"),
        std::tuple("1\n1 2\n.*\n", "1* \n", "wrong answer"),
        std::tuple("1\n1 2\n.*\n", "\n1*\n", "wrong answer"),
        std::tuple("1\n1 2\n.*\n", "Field #1:\n1*\n", "wrong answer"),
        std::tuple("1\n1 2\n*\n", "*1\n", "runtime error"),
        std::tuple("2\n1 2\n.*\n", "1*\n", "runtime error"), std::tuple("", "", "runtime error")}) {
    add("my", input, answer);
    const Result result = check("right");
    EXPECT_TRUE(reports(result, verdict, {"/samples/my.in\n", doubt})) << input << answer;
    EXPECT_GT(result.out.find(doubt), result.out.find("Its stderr")) << result.out;
  }
}

TEST_F(OwnSample, ThatOurProgramWarnsAboutIsDoubted) {
  for (const auto& [input, answer] :
       {std::pair("1\n2 2\n*.\n..\n1 1\n*\n", "*1\n11\n"), std::pair("0\n1 1\n*\n", ""),
        std::pair("1\n1 2\n*.\n..\n", "*1\n"), std::pair("1\n1 1\n*\nend\n", "*\n"),
        std::pair("1\n7 1\n*\n*\n*\n*\n*\n*\n*\non-line-ten\n", "*\n*\n*\n*\n*\n*\n*\n")}) {
    add("my", input, answer);
    const Result result = check(wrong_when("cmp -s build/in samples/my.in", "(cat; echo more)"));
    EXPECT_TRUE(reports(result, "wrong answer", {"/samples/my.in\n", doubt})) << input;
  }
  EXPECT_TRUE(passes(check("right"), 5));
}

TEST_F(OwnSample, WithASideOrACountOverAHundredIsDoubted) {
  const string ending = "(Segmentation fault)" + past_the_limit + ".\n";
  const Grid small = {"*."};
  for (const Format format : {Format::spoj, Format::uva}) {
    for (const Grid& large : {Grid(101, "*"), Grid{string(101, '.')}, Grid{string(1000, '.')},
                              Grid(150, string(150, '*'))})
      EXPECT_TRUE(reports(crash_on({small, large, small}, format), "runtime error", {ending}));
  }
  EXPECT_TRUE(reports(crash_on(Grids(101, small), Format::spoj), "runtime error", {ending}));
}

TEST_F(OwnSample, WithinTheJudgesLimitsIsNotDoubted) {
  for (const auto& [format, fields] :
       {std::pair(Format::spoj, 99U), std::pair(Format::uva, 200U)}) {
    Grids grids(fields, Grid{"*."});
    grids.emplace_back(100, string(100, '.'));
    EXPECT_TRUE(reports(crash_on(grids, format), "runtime error", {"(Segmentation fault)\n"}));
  }
  add("my", "0001\n0001 0100\n" + string(100, '*'), string(100, '*'));
  EXPECT_TRUE(reports(check(wrong_when("grep -q 0100 build/in", "sed 1d")), "wrong answer",
                      {"/samples/my.in\n", "wrong answer\n"}));
}

TEST_F(OwnSample, RowOfDigitsIsNoCountAndNoSize) {
  // Answers saved as the input, and then fields written in digits.
  for (const char* input :
       {"1110\n1*21\n12*1\n", "000\n232\n***\n", "*10\n110\n\n232\n***\n", "111\n1*1\n111\n\n***\n",
        "Field #1:\n000\n232\n***\n", "1\n2 3\n110\n000\n", "1\n2 3\n110\n*10\n",
        "1\n3 3\n000\n232\n***\n", "2\n1 1\n*\n1 3\n101\n", "1 2 3 110 000", "110\n000\n"}) {
    add("my", input, "typo\n");
    EXPECT_TRUE(reports(check("right; true"), "wrong answer", {"/samples/my.in\n", doubt}))
        << input;
  }
}

TEST_F(OwnSample, PastTheLimitIsNamedHoweverItIsSavedAndWhateverOurProgramIs) {
  replace_program("exit 1");
  const string row(101, '.');
  for (const string& input :
       {input_of(Grids(101, Grid{"*"})), byte_order_mark + "\r\n 1\r\n1\t101 \r\n" + row,
        "2 1 1 * 1 101 " + row, "1\n1\n0101\n" + row, "2\n1 101\n" + row + "\n1 3\n110\n",
        string("1\n1 101\n.x\n")}) {
    add("my", input, "typo\n");
    EXPECT_TRUE(reports(check(program() + "; true"), "wrong answer",
                        {past_the_limit + ", and " + ours_fails_too}))
        << input;
  }
}

TEST_F(OwnSample, PastTheLimitFailsOnlyASolutionThatCannotCope) {
  add("my", "1\n1 120\n" + string(120, '.'), string(120, '0'));
  EXPECT_TRUE(passes(check("right"), 5));
  EXPECT_TRUE(reports(check("right | cut -c -105"), "wrong answer", {past_the_limit + ".\n"}));
  const Result other = check("right | tr 8 7");
  EXPECT_TRUE(reports(other, "wrong answer", {"/samples/eight.in\n", "wrong answer\n"}));
}

TEST_F(OwnSample, PastTheLimitThatOurProgramFailsTooGetsBothDoubts) {
  add("my", "1\n1 120\n" + string(120, '.'), "typo\n");
  EXPECT_TRUE(
      reports(check("right"), "wrong answer", {past_the_limit + ", and " + ours_fails_too}));
}

// It starts as UVa's input does, but would fail in that folder too.
TEST_F(OwnSample, WithItsCountForgottenIsDoubtedAndNotMoved) {
  for (const char* answer : {"1*\n", "2*\n", ""}) {
    add("my", "1 2\n.*\n", answer);
    const Result result = check("right");
    EXPECT_TRUE(reports(result, "wrong answer", {"/samples/my.in\n", doubt})) << answer;
    EXPECT_FALSE(has(result.out, "move it")) << result.out;
  }
}

TEST_F(OwnSample, UvaAnswerWithNoHeaderIsDoubtedAndNotMoved) {
  add("uva/my", "1 2\n.*\n0 0\n", "1*\n");
  const Result result = check("right", "-DUVA=ON");
  EXPECT_TRUE(reports(result, "wrong answer", {"found \"Field #1:\\n\"", doubt}));
  EXPECT_FALSE(has(result.out, "move it")) << result.out;
}

// With a limit, no output and a long stderr after fifteen lines of input, no report is longer.
TEST_F(OwnSample, DoubtFitsTheLongestReportAndLeavesTheSolutionsStreams) {
  add("my", input_of({Grid(13, "*")}), "typo\n");
  EXPECT_TRUE(reports(check(wrong_when("cmp -s build/in samples/my.in", "yes >&2")), "time limit",
                      {"  13 1\n", "It printed nothing", "  y\n", doubt}));
  EXPECT_EQ(kept("solution.out"), "");
  EXPECT_EQ(kept("solution.err").substr(0, 4), "y\ny\n");
}

TEST_F(OwnSample, InTheOtherJudgesFolderGetsNoVerdict) {
  add("my", "1 2\n.*\n0 0\n", byte_order_mark + "Field #1:\n1*\n");
  add("uva/my", "1\n1 2\n.*\n", "1*\n");
  EXPECT_TRUE(reports(check("right | sed /Field/d"), "", {"samples/my.in", "/samples/uva.\n"}));
  EXPECT_TRUE(
      reports(check("tee build/in | right; grep -q '^0 0' build/in", "-DUVA=ON"), "",
              {"uva/my.in", "the other judge's format: move it to a new name in", "/samples.\n"}));
}

TEST_F(OwnSample, InTheOtherJudgesFolderIsMovedBeforeItIsDoubted) {
  const string row(101, '*');
  add("uva/my", "1\n1 101\n" + row + "\n1 1\n*\n", row);
  EXPECT_TRUE(reports(check("tee build/in | right; grep -q '^0 0' build/in", "-DUVA=ON"), "",
                      {"uva/my.in", "move it to"}));
}

TEST_F(OwnSample, WithNoAnswerIsNamed) {
  fs::remove(root / "samples/eight.out");
  EXPECT_TRUE(reports(check("right"), "", {"samples/eight.in has no .out file with its answer."}));
}

}  // namespace
