// `generate` prints legal, varied and repeatable input. samples/commands/generate pins its bytes.
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <thread>

#include "../src/commands/options.hpp"
#include "support/expect.hpp"
#include "support/oracle.hpp"

namespace {

using std::size_t;
using std::string;

string generated(const string& options) {
  const Result result = run("", "generate " + options);
  EXPECT_EQ(result.status, 0) << options;
  EXPECT_EQ(result.err, "") << options;
  return result.out;
}

TEST(Generate, PrintsAHundredLegalFieldsInEitherFormat) {
  const string counted = generated("--seed 1");
  EXPECT_TRUE(oracle::is_legal(counted, Format::spoj));
  const Grids grids = oracle::read(counted).grids;
  EXPECT_EQ(grids.size(), 100U);
  EXPECT_TRUE(generated("--seed 1 --uva") == input_of(grids, Format::uva));
}

TEST(Generate, EveryKindOfFieldTurnsUpWithinAHundred) {
  for (int seed = 0; seed < 20; ++seed) {
    std::map<string, bool> seen;
    for (const Grid& grid : oracle::read(generated("--seed " + std::to_string(seed))).grids) {
      const size_t rows = grid.size(), columns = grid[0].size(), mines = mines_in(grid);
      seen["small"] |= rows > 1 && columns > 1 && rows * columns <= 25;
      seen["one row"] |= rows == 1;
      seen["one column"] |= columns == 1;
      seen["100 rows"] |= rows == 100;
      seen["100 columns"] |= columns == 100;
      seen["empty"] |= rows * columns > 4 && mines == 0;
      seen["full"] |= rows * columns > 4 && mines == rows * columns;
      seen["mixed"] |= mines > 0 && mines < rows * columns;
    }
    ASSERT_FALSE(seen.empty());
    for (const auto& [kind, turned_up] : seen) EXPECT_TRUE(turned_up) << kind << ", seed " << seed;
  }
}

// As --help says.
TEST(Generate, AboutHalfOfTheFieldsAreEmptyOrFull) {
  int extreme = 0;
  for (const Grid& grid : oracle::read(generated("--seed 6 --fields 1000")).grids) {
    const size_t mines = mines_in(grid);
    extreme += mines == 0 || mines == grid.size() * grid[0].size() ? 1 : 0;
  }
  EXPECT_NEAR(extreme, 500, 100);
}

TEST(Generate, SizeAndMinesAreExact) {
  const struct {
    size_t rows, columns, mines;
  } cases[] = {{1, 1, 0}, {1, 1, 1}, {3, 7, 20}, {16, 30, 99}, {10000, 1, 1}, {2, 10000, 20000}};
  for (const auto& [rows, columns, mines] : cases) {
    const string text = generated("--seed 2 --fields 3 --size " + std::to_string(rows) + 'x' +
                                  std::to_string(columns) + " --mines " + std::to_string(mines));
    const Grids grids = oracle::read(text).grids;
    EXPECT_TRUE(text == input_of(grids));
    EXPECT_EQ(grids.size(), 3U);
    for (const Grid& grid : grids) {
      EXPECT_EQ(grid.size(), rows);
      EXPECT_EQ(grid[0].size(), columns);
      EXPECT_EQ(mines_in(grid), mines);
    }
  }
}

TEST(Generate, SizeAloneLeavesTheDensityFree) {
  std::map<size_t, int> fields_with;
  for (const Grid& grid : oracle::read(generated("--seed 3 --size 2x2")).grids)
    ++fields_with[mines_in(grid)];
  EXPECT_EQ(fields_with.size(), 5U);
}

TEST(Generate, EveryLayoutIsEquallyLikely) {
  std::map<Grid, int> times;
  for (const Grid& grid :
       oracle::read(generated("--seed 4 --fields 15000 --size 2x3 --mines 2")).grids)
    ++times[grid];
  // Two of six squares can be chosen in 15 ways; 130 is over four standard deviations.
  EXPECT_EQ(times.size(), 15U);
  for (const auto& [grid, count] : times) EXPECT_NEAR(count, 1000, 130) << lines_of(grid);
}

TEST(Generate, OnlyTheSameSeedGivesTheSameBytes) {
  EXPECT_TRUE(generated("--seed 5") == generated("--seed 5"));
  EXPECT_TRUE(generated("--seed 5") != generated("--seed 4294967301"));
  EXPECT_TRUE(generated("") != generated(""));
}

TEST(Generate, DefaultSeedChangesEvenIfTheRandomDeviceDoesNot) {
  const std::uint32_t first = commands::mix_with_clock(7);
  std::this_thread::sleep_for(std::chrono::milliseconds(20));  // Longer than a tick on Windows.
  EXPECT_NE(commands::mix_with_clock(7), first);
}

}  // namespace
