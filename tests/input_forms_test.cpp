// Input as people really have it gives the clean file's answer.
#include <functional>

#include "support/expect.hpp"
#include "support/oracle.hpp"

namespace {

using std::string;

void expect_clean_answer(const std::function<string(const string&)>& change) {
  std::mt19937 random(5);
  const Grids grids = random_grids(random, 200, 40);
  for (const Format format : {Format::spoj, Format::uva}) {
    EXPECT_TRUE(prints(run(change(input_of(grids, format))), oracle::output_of(grids, format)));
  }
}

void expect_clean_answer_with_line_end(const string& line_end) {
  expect_clean_answer([&](const string& text) { return replace_all(text, '\n', line_end); });
}

TEST(InputForms, Crlf) { expect_clean_answer_with_line_end("\r\n"); }
TEST(InputForms, Cr) { expect_clean_answer_with_line_end("\r"); }
TEST(InputForms, AllOnOneLine) { expect_clean_answer_with_line_end(" "); }
TEST(InputForms, BlankLines) { expect_clean_answer_with_line_end("\n\n\n"); }
TEST(InputForms, IndentationAndTrailingSpace) { expect_clean_answer_with_line_end(" \t\n\t  "); }

TEST(InputForms, MixedLineEnds) {
  std::mt19937 random(6);
  const std::vector<string> line_ends = {"\n", "\r\n", "\r", " \n", "\n\r"};
  expect_clean_answer([&](const string& text) {
    string mixed;
    for (const char c : text) mixed += c == '\n' ? line_ends[draw(random, 5)] : string(1, c);
    return mixed;
  });
}

TEST(InputForms, TabsBetweenSizes) {
  expect_clean_answer([](const string& text) { return replace_all(text, ' ', "\t"); });
}

TEST(InputForms, ByteOrderMark) {
  expect_clean_answer([](const string& text) { return "\xEF\xBB\xBF" + text; });
}

TEST(InputForms, NoFinalNewline) {
  expect_clean_answer([](const string& text) { return text.substr(0, text.size() - 1); });
}

TEST(InputForms, DosEndOfFileMark) {
  for (const string end : {"\x1A", "\r\n\x1A", "\x1A\n", "\n\x1A\x1A\x1A"}) {
    expect_clean_answer([&](const string& text) { return text.substr(0, text.size() - 1) + end; });
    EXPECT_TRUE(prints(run("1\n1 2\n*." + end), "*1\n"));
    EXPECT_TRUE(prints(run("1 2\n*." + end), "Field #1:\n*1\n"));
    EXPECT_TRUE(prints(run("1 2\n*.\n0 0" + end), "Field #1:\n*1\n"));
  }
}

TEST(InputForms, ZeroFieldsGiveNoOutput) {
  for (const char* input : {"0", "0\n", "0 0", "0 0\n", "\n 0\r\n0\r\n"}) {
    EXPECT_TRUE(prints(run(input), "")) << input;
  }
}

TEST(InputForms, ReadingStopsAtTheTerminator) {
  EXPECT_TRUE(prints(run("1 1\n*\n0 0\n1 1\n.\njunk"), "Field #1:\n*\n"));
  EXPECT_TRUE(prints(run("0 0\n1 1\n.\n"), ""));
}

TEST(InputForms, TerminatorMayBeMissing) {
  EXPECT_TRUE(prints(run("1 2\n*.\n\n"), "Field #1:\n*1\n"));
  EXPECT_TRUE(prints(run("1 2\n*."), "Field #1:\n*1\n"));
}

// The scanner's buffer holds 64 KiB. The padding moves its end across every byte of two fields.
TEST(InputForms, WordsMayStraddleTheEndOfABuffer) {
  std::mt19937 random(7);
  const Grids grids = {random_grid(random, 2, 17, 40), random_grid(random, 10, 1, 40)};
  const string text = replace_all(input_of(grids), '\n', "\r\n");
  for (std::size_t inside = 0; inside <= text.size(); ++inside) {
    ASSERT_TRUE(prints(run(string(65536 - inside, ' ') + text), oracle::output_of(grids)))
        << inside;
  }
}

// A field of more than 64 KiB meets the end of the buffer while it is half read.
TEST(InputForms, RowsMayStraddleTheEndOfTheReadersBuffer) {
  std::mt19937 random(8);
  const Grids grids = {random_grid(random, 2500, 32, 40)};
  const string rows = replace_all(lines_of(grids[0]), '\n', "\r\n");
  const string answer = oracle::output_of(grids);
  for (std::size_t padding = 0; padding < 34; ++padding) {
    const string input =
        "1\n2500 32\n" + rows.substr(0, 34) + string(padding, ' ') + rows.substr(34);
    ASSERT_TRUE(prints(run(input), answer)) << padding;
  }
}

}  // namespace
