// The reference names the first fault of a sample's input.
#include <gtest/gtest.h>

#include <string>
#include <tuple>
#include <utility>

#include "reference/sample.hpp"
#include "support/expect.hpp"

namespace {

using std::string;

const string escape = R"( (\x.. is a byte outside printable ASCII))";
const string no_break_space = "\xC2\xA0";

string fault_of(const string& input, Format judge) try {
  return "none in " + input_of(sample::read(input, judge));
} catch (const sample::Fault& fault) {
  return fault.what();
}

// The field is the second of a sample for either judge, and is last or is followed by a third.
void expect_in_field(const string& field, const string& fault) {
  for (const auto& [judge, before, after] :
       {std::tuple(Format::spoj, "2 1 1 * ", ""), std::tuple(Format::spoj, "3 1 1 * ", " 1 2 .*"),
        std::tuple(Format::uva, "1 1 * ", ""), std::tuple(Format::uva, "1 1 * ", " 0 0"),
        std::tuple(Format::uva, "1 1 * ", " 1 2 .* 0 0")}) {
    const string input = before + field + after;
    EXPECT_EQ(fault_of(input, judge), "field 2 of that sample " + fault) << input;
  }
}

TEST(SampleFault, RowOfAnotherLengthIsShownWithItsLength) {
  const string needs = "(2 x 3) needs rows of 3 with no spaces: ";
  expect_in_field("2 3 *.. ..", needs + "row 2 is '..', 2 long");
  expect_in_field("2 3 *.. ....", needs + "row 2 is '....', 4 long");
  expect_in_field("2 3 * . . . . .", needs + "row 1 is '*', 1 long");
  expect_in_field("2 3 *. .. ..", needs + "row 1 is '*.', 2 long");  // The size is swapped.
  expect_in_field("2 101 *", "(2 x 101) needs rows of 101 with no spaces: row 1 is '*', 1 long");
}

TEST(SampleFault, RowIsShownFromItsStrayByteOn) {
  const string only = "(2 x 3) may hold only '*' and '.': ";
  expect_in_field("2 3 *.. .o.", only + "row 2, column 2 has 'o.'");
  expect_in_field("2 3 " + string(99, '.') + "x ...", only + "row 1, column 100 has 'x'");
}

TEST(SampleFault, RowOfDigitsIsNoSizeAndNoCount) {
  const string only = "(3 x 3) may hold only '*' and '.': ";
  expect_in_field("3 3 *** 232", only + "row 2, column 1 has '232'");
  expect_in_field("3 3 000 232 ***", only + "row 1, column 1 has '000'");
  EXPECT_EQ(fault_of("3 3 232 *** 0 0", Format::uva),
            "field 1 of that sample " + only + "row 1, column 1 has '232'");
  EXPECT_EQ(fault_of("3 3 000 000 0 0", Format::uva),
            "field 1 of that sample " + only + "row 1, column 1 has '000'");
  EXPECT_EQ(fault_of("1 1 101 .x", Format::spoj),
            "field 1 of that sample (1 x 101) may hold only '*' and '.': row 1, column 2 has 'x'");
}

TEST(SampleFault, MissingRowIsNamedAndAnExtraOneIsShown) {
  expect_in_field("2 3", "(2 x 3) has no row 1");
  expect_in_field("3 3 *.. ...", "(3 x 3) has no row 3");
  expect_in_field("1 3 *.. ..*", "(1 x 3) goes on after its last row, with '..*'");
}

TEST(SampleFault, SizeIsTwoNumbersAboveZero) {
  const string found = "must start with its size, two numbers above 0: found ";
  expect_in_field("1x2 .*", found + "'1x2'");
  expect_in_field("-1 1 *", found + "'-1'");
  expect_in_field("0 1 *", found + "'0'");
  expect_in_field("1 0 *", found + "'1', then '0'");
  expect_in_field("1 x 2 .*", found + "'1', then 'x'");
  expect_in_field("2 .*", found + "'2', then '.*'");
  expect_in_field("1" + no_break_space + "2 .*", found + R"('1\xC2\xA02')" + escape);
  EXPECT_EQ(fault_of("", Format::uva), "field 1 of that sample " + found + "the end of the input");
  EXPECT_EQ(fault_of("0 1 0 0", Format::uva), "field 1 of that sample " + found + "'0'");
  EXPECT_EQ(fault_of("1 0 0 0", Format::uva), "field 1 of that sample " + found + "'1', then '0'");
}

TEST(SampleFault, LongWordIsCutOutsideItsQuotes) {
  const string twenty(20, '*');
  const string goes_on = "(1 x 1) goes on after its last row, with '" + twenty + "'";
  expect_in_field("1 1 * " + twenty, goes_on);
  expect_in_field("1 1 * " + string(100, '*'), goes_on + " (cut short)");
  EXPECT_FALSE(has(sample::show(string(100, '\xFF')), "..."));
}

TEST(SampleFault, EscapeIsExplainedOnlyWhereOneIsShown) {
  EXPECT_EQ(sample::show("\x7F"), R"('\x7F')" + escape);
  EXPECT_EQ(sample::show(string(1, '\0')), R"('\x00')" + escape);
  EXPECT_EQ(sample::show(R"(\x41~)"), R"('\x41~')");
  EXPECT_FALSE(has(sample::show(string(20, 'a') + no_break_space), escape));
}

TEST(SampleFault, Prog0029StartsWithThreeNumbers) {
  for (const auto& [input, found] : {std::pair<string, string>("Sample 1 1 1 *", "'Sample'"),
                                     {"", "the end of the input"},
                                     {no_break_space + "1 1 1 *", R"('\xC2\xA01')" + escape},
                                     {"1 1x2 .*", "one, then '1x2'"},
                                     {"1", "one, then the end of the input"},
                                     {"0", "one, then the end of the input"},
                                     {"0 0", "two, then the end of the input"},
                                     {".*", "'.*'"},
                                     {"2 3 *. .. 0 0", "two, then '*.'"},
                                     {"1 4 x 4", "two, then 'x'"},
                                     {"1 2 .*", "two, then '.*'"}}) {
    EXPECT_EQ(fault_of(input, Format::spoj),
              "that sample must start with three numbers (count, rows, columns): found " + found);
  }
}

TEST(SampleFault, CountAndEndMustBeThoseOfTheJudge) {
  for (const auto& [judge, input, fault] :
       {std::tuple(Format::spoj, "1 1 1 * 1 1 .", "has more fields than its count says"),
        std::tuple(Format::spoj, "2 1 1 *", "has fewer fields than its count says"),
        std::tuple(Format::spoj, "101 1 1 *", "has fewer fields than its count says"),
        std::tuple(Format::spoj, "0 1 1 *", "has a count of 0, which the judge never gives"),
        std::tuple(Format::spoj, "1 1 1 * Output:", "goes on after its last field, with 'Output:'"),
        std::tuple(Format::spoj, "1 1 1 * 0 0", "goes on after its last field, with '0'"),
        std::tuple(Format::uva, "1 1 2 .*", "starts with a count, which UVa never gives"),
        std::tuple(Format::uva, "2 1 1 * 1 1 . 0 0", "starts with a count, which UVa never gives"),
        std::tuple(Format::uva, "1 1 * 0 0 1 1 .", "goes on after \"0 0\", with '1'")})
    EXPECT_EQ(fault_of(input, judge), "that sample " + string(fault));
}

TEST(SampleFault, ByteOrderMarkIsWhiteSpaceOnlyAsAWhole) {
  const string mark = "\xEF\xBB\xBF";
  EXPECT_EQ(sample::read(mark + "1 1 *\n" + mark + "1 1 .", Format::uva), (Grids{{"*"}, {"."}}));
  expect_in_field("1 1 *\xBB",
                  R"((1 x 1) may hold only '*' and '.': row 1, column 2 has '\xBB')" + escape);
}

TEST(SampleFault, LimitOfAHundredHoldsForSidesAndForProg0029sCount) {
  for (const Format judge : {Format::spoj, Format::uva}) {
    const auto is_past = [&](const Grids& grids) {
      return oracle::is_past_limit(sample::read(input_of(grids, judge), judge), judge);
    };
    EXPECT_FALSE(is_past(Grids(100, Grid(100, std::string(100, '.')))));
    EXPECT_EQ(is_past(Grids(101, {"*"})), judge == Format::spoj);
    EXPECT_TRUE(is_past({{"*"}, Grid(101, "*")}));
    EXPECT_TRUE(is_past({{std::string(101, '.')}, {"*"}}));
  }
}

}  // namespace
