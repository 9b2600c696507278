// `lagoon` counts the regions of sand.
#include "support/expect.hpp"
#include "support/regions.hpp"

namespace {

testing::AssertionResult agrees_with_oracle(const Grids& grids, Format format, const char* muck) {
  std::string counts;
  for (const Grid& grid : grids) counts += std::to_string(oracle::count_regions(grid)) + '\n';
  return prints(run(replace_all(input_of(grids, format), '*', muck), "lagoon --plain"), counts);
}

TEST(Lagoon, EveryGridOfUpToTwelveSquares) {
  EXPECT_TRUE(agrees_with_oracle(all_grids(12), Format::spoj, "M"));
}

TEST(Lagoon, RandomGridsInEitherCase) {
  std::mt19937 random(12);
  const Grids grids = random_grids(random, 150, 35);
  EXPECT_TRUE(agrees_with_oracle(grids, Format::uva, "M"));
  EXPECT_TRUE(agrees_with_oracle(grids, Format::spoj, "m"));
}

TEST(Lagoon, WideOpenSandDoesNotOverflowTheStack) {
  EXPECT_TRUE(prints(run(input_of({Grid(2000, std::string(2000, '.'))}), "lagoon --plain"), "1\n"));
}

}  // namespace
