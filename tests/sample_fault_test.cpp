// The reference names the fault of a sample's input, and finds none in one that a judge could give.
#include <gtest/gtest.h>

#include <initializer_list>
#include <string>

#include "reference/sample.hpp"

namespace {

using std::string;

void expect_fault(Format judge, std::initializer_list<const char*> inputs, const string& fault) {
  for (const char* input : inputs) {
    const Examination found = examine(input, judge);
    EXPECT_NE(found.fault.find(fault), string::npos) << input << "\ngets: " << found.fault;
    EXPECT_FALSE(found.grids) << input;
  }
}

TEST(SampleFault, RowsOfAnotherLengthOrNumberDoNotMatchTheSize) {
  const string fault = "field 1 of that sample does not match its size, 2 x 3";
  expect_fault(Format::spoj,
               {"1 2 3 *.. ..", "1 2 3 *.. ....", "1 2 3", "1 2 3 *..", "1 2 3 *.. ... ...",
                "1 2 3 *. .. ..", "2 2 3 *.. 1 1 *", "2 2 3 *.. ... ... 1 1 *"},
               fault);
  expect_fault(Format::uva, {"2 3 *.. .. 0 0", "2 3 *.. 0 0", "2 3 *.. 100 1 * 0 0"}, fault);
  expect_fault(Format::spoj, {"2 1 1 * 1 101 *"}, "field 2 of that sample does not match");
}

TEST(SampleFault, RowOfDigitsIsNoSizeAndNoCount) {
  const string fault = "field 1 of that sample is malformed: a row may hold only '*' and '.'";
  expect_fault(Format::spoj,
               {"2 2 3 *** 232 1 1 *", "1 3 3 000 232 ***", "1 2 3 000 000", "1 1 101 .x"}, fault);
  expect_fault(Format::uva, {"4 3 232 *** 0 0", "2 3 *** 232 0 0"}, fault);
}

TEST(SampleFault, SizeIsTwoNumbersAboveZero) {
  const string fault = "field 2 of that sample is malformed: its size";
  expect_fault(Format::spoj, {"2 1 1 * 2 .*", "2 1 1 * 1x2 .*", "2 1 1 * -1 1 *"}, fault);
  expect_fault(Format::uva, {"1 1 * 0 1 0 0", "1 1 * 1 0 0 0", "1 1 * end"}, fault);
}

TEST(SampleFault, CountMustBeThereAndBeRightForProg0029Alone) {
  expect_fault(Format::spoj, {"1 1 1 * 1 1 .", "0 1 1 *"}, "more fields than its count says");
  expect_fault(Format::spoj, {"2 1 1 *", "101 1 1 *", "1"}, "fewer fields than its count says");
  expect_fault(Format::spoj, {"1 2 .*", "2 3 *. .. 0 0", "0 0", ".*"}, "has no count");
  expect_fault(Format::spoj, {"0"}, "a count of 0");
  expect_fault(Format::uva, {"1 1 2 .*", "2 1 1 * 1 1 . 0 0"}, "starts with a count");
}

TEST(SampleFault, InputIsNotEmptyAndStopsAtItsEnd) {
  expect_fault(Format::spoj, {"1 1 1 * end", "1 1 1 * 0 0"}, "goes on after its last field");
  expect_fault(Format::uva, {"1 1 * 0 0 1 1 .", "1 1 * 0 0 0"}, "must end with \"0 0\"");
  for (const Format judge : {Format::spoj, Format::uva}) expect_fault(judge, {"", "\n"}, "empty");
}

TEST(SampleFault, LimitOfAHundredHoldsForSidesAndForProg0029sCount) {
  const string past = "that sample is past the judge's limit of 100";
  const Grid small = {"*."};
  for (const Format judge : {Format::spoj, Format::uva}) {
    const auto fault_of = [&](const Grids& grids) {
      const Examination found = examine(input_of(grids, judge), judge);
      EXPECT_TRUE(found.grids == grids);
      return found.fault;
    };
    EXPECT_EQ(fault_of({Grid(100, string(100, '.'))}), "");
    EXPECT_EQ(fault_of(Grids(100, small)), "");
    EXPECT_EQ(fault_of(Grids(101, small)), judge == Format::spoj ? past : "");
    for (const Grid& large : {Grid(101, "*"), Grid{string(101, '.')}, Grid{string(20000, '.')}})
      EXPECT_EQ(fault_of({small, large, small}), past);
  }
  EXPECT_EQ(examine("0001 0001 0100 " + string(100, '*'), Format::spoj).fault, "");
  EXPECT_EQ(examine("0 0", Format::uva).fault, "");
}

}  // namespace
