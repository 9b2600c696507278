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

TEST(Stats, EveryBoardOfUpToTwelveSquares) { expect_agreement_with_oracle(all_grids(12)); }

TEST(Stats, RandomBoards) {
  std::mt19937 random(13);
  expect_agreement_with_oracle(random_grids(random, 200, 20));
}

TEST(Stats, ComplementMeasuresTheSwappedBoard) {
  std::mt19937 random(14);
  const Grids grids = random_grids(random, 50, 10);
  Grids swapped;
  for (const Grid& grid : grids) swapped.push_back(complement(grid));
  EXPECT_TRUE(
      prints(run(input_of(grids, Format::uva), "stats --complement"), table_of(swapped, {})));
}

TEST(Stats, BoardAndComplementHaveTheSameTotal) {
  std::mt19937 random(15);
  const string input = input_of(random_grids(random, 300, 30));
  for (const Variant& variant : variants) {
    const auto totals = totals_in(run(input, variant.command).out);
    ASSERT_EQ(totals.size(), 300U);
    EXPECT_EQ(totals, totals_in(run(input, variant.command + " --complement").out))
        << variant.command;
  }
}

}  // namespace
