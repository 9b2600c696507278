// The reference names the first fault of a sample's input.
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "reference/sample.hpp"

static void expect(const char* cause, Format judge, const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) {
    try {
      ADD_FAILURE() << input << " is read as " << input_of(sample::read(input, judge));
    } catch (const sample::Fault& fault) {
      EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, fault.what()) << input;
    }
  }
}

TEST(SampleFault, RowsOfAnotherLengthOrNumberDoNotMatchTheSize) {
  expect("field 1 of that sample does not match its size, 2 x 3", Format::spoj,
         {"1 2 3 *.. ..", "1 2 3 *.. ....", "1 2 3", "1 2 3 *.. ... ...", "2 2 3 *.. 1 1 *"});
  expect("field 2 of that sample does not match", Format::uva, {"1 1 * 2 101 * 0 0"});
}

TEST(SampleFault, RowOfDigitsIsNoSizeAndNoCount) {
  const char* cause = "field 1 of that sample is malformed: a row may hold only '*' and '.'";
  expect(cause, Format::spoj, {"2 2 3 *** 232 1 1 *", "1 3 3 000 232 ***", "1 1 101 .x"});
  expect(cause, Format::uva, {"4 3 232 *** 0 0", "2 3 000 000 0 0"});
}

TEST(SampleFault, SizeIsTwoNumbersAboveZero) {
  expect("malformed: its size", Format::uva, {"0 1 0 0", "1 0 0 0", "-1 1 *", "2 .*", "1x2 .*"});
}

TEST(SampleFault, CountAndEndMustBeThoseOfTheJudge) {
  expect("more fields than its count says", Format::spoj, {"1 1 1 * 1 1 .", "0 1 1 *"});
  expect("fewer fields than its count says", Format::spoj, {"2 1 1 *", "101 1 1 *", "1"});
  expect("has no count", Format::spoj, {"1 2 .*", "2 3 *. .. 0 0", "0 0", ".*", ""});
  expect("a count of 0", Format::spoj, {"0"});
  expect("goes on after its last field", Format::spoj, {"1 1 1 * end", "1 1 1 * 0 0"});
  expect("starts with a count", Format::uva, {"1 1 2 .*", "2 1 1 * 1 1 . 0 0"});
  expect("must end with \"0 0\"", Format::uva, {"1 1 * 0 0 1 1 .", ""});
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
