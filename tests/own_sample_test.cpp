// check.cmake on the samples that a student adds, right or wrong. These need a POSIX shell.
#include <filesystem>
#include <string>
#include <tuple>
#include <utility>

#include "support/check.hpp"

namespace {

namespace fs = std::filesystem;
using std::string;
using OwnSample = Check;

const string byte_order_mark = "\xEF\xBB\xBF";
const string doubt = ", but ";
const string wrong_answer = "that sample's answer is wrong: the right one is in ";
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

TEST_F(OwnSample, ByteOrderMarkOnTheStatementsAnswerChangesNoHint) {
  for (const char* name : {"samples/statement.out", "samples/uva/statement.out"})
    write(name, byte_order_mark + bytes_of(root / name));
  for (const char* options : {"", "-DUVA=ON"}) {
    const Result result = check("right; echo", options);
    EXPECT_TRUE(reports(result, "wrong answer"));
    EXPECT_FALSE(has(result.out, "-DUVA")) << result.out;
  }
  EXPECT_TRUE(reports(check("right | sed /Field/d", "-DUVA=ON"), "wrong answer", {"leave out"}));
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

TEST_F(OwnSample, WithAWrongAnswerIsToldWhereTheRightOneIs) {
  const string ending = doubt + wrong_answer + (root / "build/check/right.out").string() + ".\n";
  for (const char* answer : {"2*\n", "", "1* \n", "\n1*\n", "Field #1:\n1*\n"}) {
    add("my", "1\n1 2\n.*\n", answer);
    EXPECT_TRUE(reports(check("right"), "wrong answer", {"/samples/my.in\n", ending})) << answer;
    EXPECT_EQ(kept("right.out"), "1*\n");
  }
  add("uva/my", "1 2\n.*\n0 0\n", "1*\n");
  EXPECT_TRUE(reports(check("right", "-DUVA=ON"), "wrong answer", {ending}));
  EXPECT_EQ(kept("right.out"), "Field #1:\n1*\n");
}

// sample_fault_test.cpp has every fault. The last input would fail in UVa's folder too.
TEST_F(OwnSample, WithAFaultInItsInputGetsThatCauseAlone) {
  for (const auto& [input, cause] :
       {std::pair("1\r\n2  3\r\n*..\r\n", "field 1 of that sample (2 x 3) has no row 2"),
        std::pair(
            "1\r\n2  3\r\n*..\r\n..",
            "field 1 of that sample (2 x 3) needs rows of 3 with no spaces: row 2 is '..', 2 long"),
        std::pair("1\n1 1\n*\n1 1\n.\n", "that sample has more fields than its count says"),
        std::pair("1\n1 1\n*\na;b[${c}\\n@d@\n",
                  "that sample goes on after its last field, with 'a;b[${c}\\n@d@'"),
        std::pair("1 2\n.*\n",
                  "that sample must start with three numbers (count, rows, columns): found two, "
                  "then '.*'")}) {
    add("my", byte_order_mark + input, "1*\n");
    EXPECT_TRUE(reports(check("right; true"), "wrong answer", {doubt + cause + ".\n"}));
  }
}

// The solution gets a "0 0" that nobody typed, and CMake's strings end at a NUL.
TEST_F(OwnSample, FaultQuotesTheInputAsItIsSaved) {
  for (const auto& [saved, found] :
       {std::pair<string, string>("1 1\n*\n2\n", "found '2', then the end of the input.\n"),
        {"1 1\n*\n0\n", "found '0'.\n"},
        {string("1 1\n*\0\n", 7), R"(row 1, column 2 has '\x00')"}}) {
    add("uva/my", saved, "typo\n");
    EXPECT_TRUE(reports(check("right; true", "-DUVA=ON"), "wrong answer", {found}));
  }
}

TEST_F(OwnSample, LetterThatSharesAByteWithTheByteOrderMarkStaysWhole) {
  for (const char* name : {"eight.in", "one-square.in"}) fs::remove(root / "samples" / name);
  const string saved = "1\n1 2\n.\xEF\xBC\x8A\n";  // A full-width '*'.
  add("my", saved, "1*\n");
  EXPECT_TRUE(reports(check(stops_at_second), "runtime error", {R"(column 2 has '\xEF\xBC\x8A')"}));
  EXPECT_EQ(bytes_of(root / "build/in"), saved);
}

TEST_F(OwnSample, InUtf16IsNamedBeforeTheSolutionRuns) {
  add("my", "1\n1 1\n*\n", string("\xFF\xFE*\0\n\0", 6));
  EXPECT_TRUE(reports(check(": >ran"), "", {"/samples/my.out is UTF-16: save it as UTF-8.\n"}));
  add("my", string("\xFE\xFF\0\x31\0\n", 6), "*\n");
  EXPECT_TRUE(reports(check(": >ran"), "", {"/samples/my.in is UTF-16: save it as UTF-8.\n"}));
  EXPECT_FALSE(fs::exists(root / "ran"));
}

TEST_F(OwnSample, ThatIsFaultyFailsNoSolutionThatGivesItsAnswer) {
  add("my", "1\n1 2\n*\n", "*1\n");
  EXPECT_TRUE(passes(check("right || echo '*1'"), 5));
}

TEST_F(OwnSample, PastTheLimitFailsOnlyASolutionThatCannotCope) {
  add("my", "1\n1 120\n" + string(120, '.'), string(120, '0'));
  EXPECT_TRUE(passes(check("right"), 5));
  EXPECT_TRUE(reports(check("right | cut -c -105"), "wrong answer", {past_the_limit + ".\n"}));
  const Result other = check("right | tr 8 7");
  EXPECT_TRUE(reports(other, "wrong answer", {"/samples/eight.in\n", "wrong answer\n"}));
  add("my", "1\n1 120\n" + string(120, '.'), "typo\n");
  EXPECT_TRUE(reports(check("right"), "wrong answer", {past_the_limit + ", and " + wrong_answer}));
}

TEST_F(OwnSample, InTheOtherJudgesFolderGetsNoVerdict) {
  add("my", "1 2\n.*\n0 0\n", byte_order_mark + "Field #1:\n1*\n");
  add("uva/my", "1\n1 101\n" + string(101, '*'), string(101, '*'));  // Though past the limit.
  EXPECT_TRUE(reports(check("right | sed /Field/d"), "", {"samples/my.in", "/samples/uva.\n"}));
  EXPECT_TRUE(
      reports(check("tee build/in | right; grep -q '^0 0' build/in", "-DUVA=ON"), "",
              {"uva/my.in", "the other judge's format: move it to a new name in", "/samples.\n"}));
}

TEST_F(OwnSample, InTheOtherJudgesFolderGetsTheTrueSquare) {
  add("my", "3 1\n.\n.\n*\n0 0\n", "Field #1:\n0\n1\n*\n");
  add("uva/my", "1\n3 1\n.\n.\n*\n", "0\n1\n*\n");
  for (const char* options : {"", "-DUVA=ON"}) {
    EXPECT_TRUE(reports(check("right | sed 's/^1$/2/'", options), "",
                        {"/my.in\n", "field 1 (3 x 1), row 2, column 1."}));
  }
}

TEST_F(OwnSample, WithNoAnswerIsNamed) {
  fs::remove(root / "samples/eight.out");
  EXPECT_TRUE(reports(check("right"), "", {"samples/eight.in has no .out file with its answer."}));
}

TEST_F(OwnSample, DotfileIsNone) {
  add("._statement", "Mac OS X", "Mac OS X");
  write("samples/uva/.my.in", "");
  EXPECT_TRUE(passes(check("right"), 4));
  EXPECT_TRUE(passes(check("right", "-DUVA=ON"), 2, Format::uva));
}

TEST_F(OwnSample, FileThatIsPartOfNoSampleIsNamedAndChangesNoVerdict) {
  for (const string name : {"my.in.txt", "my.IN", "my.out", "a[1.txt", ".DS_Store", "eight.err",
                            "eight.args", "uva/eight.out"})
    write("samples/" + name, "");
  const string start = "Not run, as a sample is NAME.in with NAME.out: ";
  for (const auto& [options, names, samples, judge] :
       {std::tuple("", "a[1.txt, my.IN, my.in.txt, my.out\n", 4U, Format::spoj),
        std::tuple("-DUVA=ON", "eight.out\n", 2U, Format::uva)}) {
    Result result = check("right", options);
    const string note = start + names;
    EXPECT_EQ(result.out.substr(0, note.size()), note);
    result.out.erase(0, note.size());
    EXPECT_TRUE(passes(result, samples, judge));
  }
  for (int number = 100; number < 400; ++number) write("samples/" + std::to_string(number), "");
  EXPECT_TRUE(reports(check("true"), "wrong answer", {start + "100, 101", "109, and more\n"}));
}

}  // namespace
