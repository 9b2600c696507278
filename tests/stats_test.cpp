// `stats` under each of the four adjacencies.
#include <sstream>

#include "support/expect.hpp"
#include "support/regions.hpp"

namespace {

using std::string;

struct Variant {
  string command;
  oracle::Adjacency adjacency;
};

const Variant variants[] = {{"stats", {true, false}},
                            {"stats --neighbors 4", {false, false}},
                            {"stats --neighbors 8 --torus", {true, true}},
                            {"stats --torus --neighbors 4", {false, true}}};

string table_of(const Grids& grids, oracle::Adjacency adjacency) {
  string table = "field\trows\tcolumns\tmines\ttotal\topenings\tislands\t3bv\n";
  for (std::size_t i = 0; i < grids.size(); ++i) {
    table += std::to_string(i + 1) + '\t' + oracle::stats_of(grids[i], adjacency) + '\n';
  }
  return table;
}

std::vector<string> totals_in(const string& table) {
  std::vector<string> totals;
  std::istringstream cells(table);
  string cell;
  for (int i = 0; cells >> cell; ++i) {
    if (i > 8 && i % 8 == 4) totals.push_back(cell);
  }
  return totals;
}

void expect_agreement_with_oracle(const Grids& grids) {
  for (const Variant& variant : variants) {
    EXPECT_TRUE(prints(run(input_of(grids), variant.command), table_of(grids, variant.adjacency)))
        << variant.command;
  }
}

// From no hole to nothing but holes.
Grids random_shapes(std::mt19937& random, std::size_t count, std::size_t max_side) {
  Grids grids = random_grids(random, count, max_side);
  for (Grid& grid : grids) {
    const std::size_t tenths = draw(random, 11);
    for (string& row : grid) {
      for (char& square : row) square = draw(random, 10) < tenths ? '_' : square;
    }
  }
  return grids;
}

TEST(Stats, EveryBoardOfUpToTwelveSquares) { expect_agreement_with_oracle(all_grids(12)); }

TEST(Stats, RandomBoards) {
  std::mt19937 random(13);
  expect_agreement_with_oracle(random_grids(random, 200, 20));
}

TEST(Stats, RandomShapes) {
  std::mt19937 random(19);
  expect_agreement_with_oracle(random_shapes(random, 1000, 4));
  expect_agreement_with_oracle(random_shapes(random, 100, 20));
}

TEST(Stats, NoOtherJobTakesAHole) {
  const string input = "1 2\n._\n";
  EXPECT_TRUE(fails(run(input), "line 2, column 2: expected '*' or '.', found '_'"));
  EXPECT_TRUE(
      fails(run(input, "lagoon"), "line 2, column 2: expected 'M' or 'm' or '.', found '_'"));
  const TemporaryFile board(input);
  const Result game = run("", "play --board " + board.quoted_path());
  EXPECT_EQ(game.status, 1);
  EXPECT_NE(game.err.find("expected '*' or '.', found '_'"), string::npos) << game.err;
}

TEST(Stats, ComplementMeasuresTheSwappedBoard) {
  std::mt19937 random(14);
  const Grids grids = random_shapes(random, 100, 10);
  Grids swapped;
  for (const Grid& grid : grids) swapped.push_back(complement(grid));
  EXPECT_TRUE(
      prints(run(input_of(grids, Format::uva), "stats --complement"), table_of(swapped, {})));
}

TEST(Stats, AnyShapeAndItsComplementHaveTheSameTotal) {
  std::mt19937 random(15);
  const string input = input_of(random_shapes(random, 300, 30));
  for (const Variant& variant : variants) {
    const auto totals = totals_in(run(input, variant.command).out);
    ASSERT_EQ(totals.size(), 300U);
    EXPECT_EQ(totals, totals_in(run(input, variant.command + " --complement").out))
        << variant.command;
  }
}

}  // namespace
