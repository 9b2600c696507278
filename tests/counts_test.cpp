// The numbers are right on clean input.
#include "support/expect.hpp"
#include "support/oracle.hpp"

namespace {

testing::AssertionResult agrees_with_oracle(const Grids& grids, Format format = Format::spoj) {
  return prints(run(input_of(grids, format)), oracle::output_of(grids, format));
}

int sum_of_digits(const std::string& text) {
  int sum = 0;
  for (const char c : text) sum += c >= '0' && c <= '8' ? c - '0' : 0;
  return sum;
}

TEST(Counts, EveryBoardOfUpToSixteenSquares) { EXPECT_TRUE(agrees_with_oracle(all_grids(16))); }

TEST(Counts, EveryWidthUpTo130AtEveryDensity) {
  std::mt19937 random(1);
  Grids grids;
  for (std::size_t columns = 1; columns <= 130; ++columns) {
    for (const std::size_t percent : {0U, 20U, 50U, 90U, 100U}) {
      grids.push_back(random_grid(random, 1 + draw(random, 20), columns, percent));
    }
  }
  EXPECT_TRUE(agrees_with_oracle(grids, Format::spoj));
  EXPECT_TRUE(agrees_with_oracle(grids, Format::uva));
}

TEST(Counts, LargestInputOfTheJudge) {
  std::mt19937 random(2);
  Grids grids(100);
  for (Grid& grid : grids) grid = random_grid(random, 100, 100, 20);
  EXPECT_TRUE(agrees_with_oracle(grids));
}

TEST(Counts, LongestSides) {
  std::mt19937 random(3);
  EXPECT_TRUE(agrees_with_oracle(
      {random_grid(random, 10000, 3, 30), random_grid(random, 20, 10000, 30)}, Format::uva));
}

TEST(Counts, SmallFieldAfterLargeOneSeesNoOldMines) {
  Grids grids;
  for (std::size_t side = 1; side <= 40; ++side) {
    grids.emplace_back(41, std::string(41, '*'));
    grids.emplace_back(side, std::string(41 - side, '.'));
  }
  EXPECT_TRUE(agrees_with_oracle(grids));
}

TEST(Counts, BoardAndComplementHaveTheSameSumOfDigits) {
  std::mt19937 random(4);
  int all_sums = 0;
  for (const Grid& grid : random_grids(random, 25, 50)) {
    const int sum = sum_of_digits(run(input_of({grid})).out);
    EXPECT_EQ(sum, sum_of_digits(run(input_of({complement(grid)})).out)) << lines_of(grid);
    all_sums += sum;
  }
  EXPECT_GT(all_sums, 0);
}

}  // namespace
