// Bad input gets one line that names the place and the cause, after the fields that were whole.
// samples/invalid has an example of each fault; these tests sweep over places and bytes.
#include "support/expect.hpp"
#include "support/oracle.hpp"

namespace {

using std::size_t;
using std::string;
using std::to_string;

const string a_size = "expected a size from 1 to 10000, found ";

TEST(BadInput, StrayIsFoundInEveryColumn) {
  for (const size_t columns : {1U, 16U, 17U, 33U}) {
    for (size_t column = 1; column <= columns; ++column) {
      string row(columns, '.');
      row[column - 1] = 'x';
      EXPECT_TRUE(
          fails(run(input_of({{string(columns, '*'), row}})),
                "line 4, column " + to_string(column) + ": expected '*' or '.', found 'x'"));
    }
  }
}

TEST(BadInput, EveryOtherByteIsAStrayInARowAndAfterIt) {
  for (int byte = 0; byte < 256; ++byte) {
    const char c = static_cast<char>(byte);
    if (string("*. \t\r\n\x1A").find(c) != string::npos) continue;
    const char* hex = "0123456789ABCDEF";
    const string name = byte > 0x20 && byte < 0x7F
                            ? string{'\'', c, '\''}
                            : "byte 0x" + string{hex[byte / 16], hex[byte % 16]};
    const string message = "line 3, column 2: expected '*' or '.', found " + name +
                           (byte < 0x80 ? "" : ", which is not ASCII");
    EXPECT_TRUE(fails(run("1\n1 2\n." + string{c, '\n'}), message));
    EXPECT_TRUE(fails(run("1\n1 1\n." + string{c, '\n'}), message));
  }
}

TEST(BadInput, ShortAndLongRowsAreMeasured) {
  for (const size_t columns : {2U, 16U, 17U, 100U}) {
    for (const size_t length : {size_t{1}, columns - 1, columns + 1, 2 * columns + 1}) {
      const string good(columns, '.');
      EXPECT_TRUE(fails(run(input_of({{good, string(length, '*'), good}})),
                        "line 4: expected a row of " + to_string(columns) + " squares, found " +
                            to_string(length)));
    }
  }
}

TEST(BadInput, RowIsMeasuredUpToTheLongestSide) {
  const string long_row = "line 3: expected a row of 4 squares, found ";
  EXPECT_TRUE(fails(run("1\n1 4\n" + string(10000, '.') + '\n'), long_row + "10000"));
  EXPECT_TRUE(fails(run("1\n1 4\n" + string(10001, '.') + '\n'), long_row + "more"));
}

TEST(BadInput, LineNumbersHoldUnderEveryLineEnd) {
  for (const char* line_end : {"\n", "\r\n", "\r"}) {
    EXPECT_TRUE(fails(run(replace_all("2\n\n1 1\n*\n\n\n2 2\n..\n\t.?\n", '\n', line_end)),
                      "line 9, column 3: expected '*' or '.', found '?'", "*\n"));
  }
  EXPECT_TRUE(
      fails(run("1\r\n\n\r2 2\r\r..\n\r.?"), "line 8, column 2: expected '*' or '.', found '?'"));
}

TEST(BadInput, ColumnsHoldOnALineLongerThanTheBuffers) {
  const string text = replace_all(input_of({Grid(2000, string(99, '.'))}), '\n', " ");
  EXPECT_TRUE(fails(run(text.substr(0, 200000) + "x" + text.substr(200001)),
                    "line 1, column 200001: expected '*' or '.', found 'x'"));
}

TEST(BadInput, ByteOrderMarkTakesNoColumn) {
  EXPECT_TRUE(fails(run("\xEF\xBB\xBF"
                        "1 1 1 x"),
                    "line 1, column 7: expected '*' or '.', found 'x'"));
}

TEST(BadInput, SizesAreCheckedInEveryPosition) {
  for (const string size : {"0", "10001", "4294967297"}) {
    EXPECT_TRUE(fails(run("1\n" + size + " 1\n.\n"), "line 2: " + a_size + size));
    EXPECT_TRUE(fails(run("1\n1 " + size + "\n.\n"), "line 2: " + a_size + size));
    EXPECT_TRUE(fails(run("1 " + size + "\n.\n"), "line 1: " + a_size + size));
    EXPECT_TRUE(
        fails(run("1 1\n.\n" + size + " 1\n.\n"), "line 3: " + a_size + size, "Field #1:\n0\n"));
  }
  EXPECT_TRUE(fails(run("0 1\n.\n"), "line 1: " + a_size + "0"));
  EXPECT_TRUE(fails(run("10001 1\n.\n"), "line 1: " + a_size + "10001"));
  EXPECT_TRUE(fails(run("2\n1 1\n.\n0 0\n"), "line 4: " + a_size + "0", "0\n"));
}

TEST(BadInput, BadNumberIsBlamedOnItsOwnLine) {
  EXPECT_TRUE(fails(run("1\n1\n\n0\n"), "line 4: " + a_size + "0"));
  EXPECT_TRUE(fails(run("1 1\n.\n0\n\n\n5\n"), "line 3: " + a_size + "0", "Field #1:\n0\n"));
  EXPECT_TRUE(fails(run("20000\n2\n*.\n"), "line 1: " + a_size + "20000"));
  // With each word on a line of its own, spoil each size of two fields in turn.
  const std::vector<string> words = {"1", "1", "*", "1", "1", "*"};
  for (const string count : {"", "2\n"}) {
    for (const size_t spoiled : {0U, 1U, 3U, 4U}) {
      for (const string size : {"0", "10001"}) {
        string input = count;
        for (size_t i = 0; i < words.size(); ++i) input += (i == spoiled ? size : words[i]) + '\n';
        const size_t line = spoiled + (count.empty() ? 1 : 2);
        EXPECT_EQ(run(input).err,
                  "minesweeper: line " + to_string(line) + ": " + a_size + size + '\n')
            << input;
      }
    }
  }
}

// Telling the format takes the scanner past that number, and perhaps to a later line.
TEST(BadInput, WarningNamesTheLineOfTheFirstUnusedNumber) {
  const string warning =
      "minesweeper: line 2: warning: the count and the sizes call for no more input; the rest is "
      "ignored\n";
  for (const char* input : {"0\n1 1\n\n\n*", "0\n1\n\n\n1\n*"})
    EXPECT_TRUE(same(run(input), {0, "", warning})) << input;
}

TEST(BadInput, MissingFieldIsNamed) {
  EXPECT_TRUE(fails(run("3"), "line 1: field 1 of 3 is missing at the end of input"));
  EXPECT_TRUE(
      fails(run("3\n1 2\n*.\n"), "line 4: field 2 of 3 is missing at the end of input", "*1\n"));
}

TEST(BadInput, SpaceIsNamedOnlyBetweenSquares) {
  const string short_row = "line 3: expected a row of 4 squares, found 2";
  for (const string gap : {" ", "\t", "   "}) {
    EXPECT_TRUE(
        fails(run("1\n1 4\n*." + gap + "..\n"), short_row + ", then a space between squares"));
    EXPECT_TRUE(fails(run("1\n2 4\n*." + gap + "\n....\n"), short_row));
    EXPECT_TRUE(fails(run("2\n1 4\n*." + gap + "1 1 .\n"), short_row));
  }
}

TEST(BadInput, LargestCountIsTaken) {
  EXPECT_TRUE(fails(run("1000000000\n1 1\n*\n"),
                    "line 4: field 2 of 1000000000 is missing at the end of input", "*\n"));
}

TEST(BadInput, EveryCutSaysEndOfInput) {
  const string input = "2\n2 3\n*..\n...\n2 2\n.*\n..";
  for (size_t size = 0; size < input.size(); ++size) {
    const Result result = run(input.substr(0, size));
    EXPECT_EQ(result.status, 1) << size;
    EXPECT_EQ(result.out, size < 13 ? "" : "*10\n110\n") << size;
    const bool before_a_field = size == 1 || size == 2 || size == 13 || size == 14;
    const char* end =
        before_a_field ? " of 2 is missing at the end of input\n" : "found end of input\n";
    EXPECT_NE(result.err.find(end), string::npos) << size << result.err;
  }
}

TEST(BadInput, LongOutputBeforeAFaultIsWhole) {
  std::mt19937 random(9);
  const Grids grids = random_grids(random, 100, 100);
  const string input = "101" + replace_all(input_of(grids).substr(3), '\n', " ") + "\n1 2\n.\n";
  EXPECT_TRUE(
      fails(run(input), "line 3: expected a row of 2 squares, found 1", oracle::output_of(grids)));
}

string damage(string text, std::mt19937& random) {
  string bytes("**..  \n\n\r\t0129-x\xFF\0", 18);
#ifndef _WIN32
  bytes += '\x1A';  // Text mode on Windows hides all that follows it.
#endif
  for (size_t edits = 1 + draw(random, 3); edits > 0 && !text.empty(); --edits) {
    const size_t place = draw(random, text.size());
    const size_t removed = draw(random, 20) == 0 ? text.size() : draw(random, 2);
    const size_t added = draw(random, 2);
    text.replace(place, removed, added, bytes[draw(random, bytes.size())]);
  }
  return text;
}

TEST(BadInput, DamagedInputIsNeverSilentlyWrong) {
  using End = oracle::Reading::End;
  std::mt19937 random(10);
  for (int round = 0; round < 500; ++round) {
    const Format format = round % 2 == 0 ? Format::spoj : Format::uva;
    const string input =
        damage(input_of(random_grids(random, 3, round % 5 == 0 ? 20 : 3), format), random);
    SCOPED_TRACE(testing::PrintToString(input));
    const oracle::Reading reading = oracle::read(input);
    const Result result = run(input);
    ASSERT_EQ(result.status, reading.end == End::fault ? 1 : 0);
    ASSERT_EQ(result.out, oracle::output_of(reading.grids, reading.format));
    if (reading.end == End::clean) {
      ASSERT_EQ(result.err, "");
    } else {
      ASSERT_EQ(result.err.rfind("minesweeper: line ", 0), 0U);
      ASSERT_EQ(result.err.find('\n'), result.err.size() - 1);
    }
  }
}

}  // namespace
