// `play` keeps the rules, lays mines fairly, and survives any move.
#include <algorithm>
#include <cerrno>
#include <map>
#include <set>
#include <sstream>
#include <system_error>

#include "support/expect.hpp"
#include "support/referee.hpp"

namespace {

using std::size_t;
using std::string;
using std::to_string;

Result play_on(const Grid& grid, const string& moves) {
  const TemporaryFile board(input_of({grid}));
  return run(moves, "play --board " + board.quoted_path() + " --plain");
}

string move_text(char action, size_t row, size_t column) {
  return string{action, ' '} + to_string(row + 1) + ' ' + to_string(column + 1) + '\n';
}

// Opens `first`, then every square, and reads the mines from the last frame.
Grid mines_of(const string& options, size_t rows, size_t columns, size_t first) {
  string moves = move_text('o', first / columns, first % columns);
  for (size_t i = 0; i < rows * columns; ++i) moves += move_text('o', i / columns, i % columns);
  const string out = run(moves, "play --plain " + options).out;
  std::istringstream frame(out.substr(out.size() - rows * (columns + 1)));
  Grid grid(rows);
  for (string& row : grid) {
    frame >> row;
    for (char& c : row) c = c == '*' || c == 'X' || c == 'F' ? '*' : '.';
  }
  return grid;
}

TEST(Play, RandomGamesAgreeWithTheNaiveReferee) {
  std::mt19937 random(16);
  string endings;
  for (int game = 0; game < 200; ++game) {
    const size_t rows = 1 + draw(random, 6);
    const size_t columns = 1 + draw(random, 7);
    const Grid grid = random_grid(random, rows, columns, draw(random, 40));
    oracle::Referee referee(grid);
    string moves;
    string frames = referee.frame();
    for (int turn = 0; turn < 80 && referee.state() == "playing"; ++turn) {
      const size_t row = draw(random, rows);
      const size_t column = draw(random, columns);
      char action = "offcc"[draw(random, 5)];
      if (action == 'o' && grid[row][column] == '*' && draw(random, 10) > 0) action = 'f';
      referee.move(action, row, column);
      const bool bare = action == 'o' && turn % 2 == 0;  // "ROW COLUMN" alone opens too.
      moves += move_text(bare ? ' ' : action, row, column);
      frames += referee.frame();
    }
    ASSERT_TRUE(prints(play_on(grid, moves), frames)) << lines_of(grid) << moves;
    endings += referee.state()[0];
  }
  for (const char ending : {'w', 'l', 'p'})
    EXPECT_GT(std::count(endings.begin(), endings.end(), ending), 5);
}

TEST(Play, LevelsHaveTheirMinesAndSpareTheFirstOpen) {
  const struct {
    string options;
    size_t rows, columns, mines;
  } levels[] = {{"", 9, 9, 10},
                {"beginner", 9, 9, 10},
                {"intermediate", 16, 16, 40},
                {"expert", 16, 30, 99},
                {"--size 24x30 --mines 667", 24, 30, 667},
                {"--size 30x24 --mines 667", 30, 24, 667},
                {"--size 30x16 --mines 99", 30, 16, 99},
                {"--mines 10 --size 2x11", 2, 11, 10}};
  for (const auto& level : levels) {
    for (size_t first = 0; first < 22; first += 3) {
      const Grid grid = mines_of(level.options + " --seed 5", level.rows, level.columns, first);
      EXPECT_EQ(mines_in(grid), level.mines) << level.options;
      EXPECT_EQ(grid[first / level.columns][first % level.columns], '.') << level.options;
    }
  }
}

TEST(Play, MinesAreSpreadEvenly) {
  std::vector<int> hits(25);
  for (int seed = 0; seed < 200; ++seed) {
    const Grid grid = mines_of("--size 5x5 --mines 12 --seed " + to_string(seed), 5, 5, 12);
    for (size_t i = 0; i < 25; ++i) hits[i] += grid[i / 5][i % 5] == '*' ? 1 : 0;
  }
  // Each other square has a mine half of the time; 30 is over four standard deviations.
  for (size_t i = 0; i < 25; ++i) EXPECT_NEAR(hits[i], i == 12 ? 0 : 100, i == 12 ? 0 : 30) << i;
}

// Not a sample, because each C library has its own words for the cause.
TEST(Play, MissingBoardIsNamedWithTheCause) {
  EXPECT_TRUE(fails(run("", "play --board missing.board"),
                    "'missing.board': " + std::generic_category().message(ENOENT)));
}

TEST(Play, ShownSeedPlaysTheSameGameAgain) {
  const string first = run("o 8 8\n", "play expert").out;
  const size_t place = first.find("Seed: ");
  ASSERT_NE(place, string::npos);
  const string seed = to_string(std::stoull(first.substr(place + 6)));
  EXPECT_TRUE(prints(run("o 8 8\n", "play expert --seed " + seed), first));
  EXPECT_NE(run("o 8 8\n", "play expert").out, first);
}

TEST(Play, AnyMalformedLineGetsOneMessageAndTheSameFrame) {
  std::mt19937 random(17);
  const std::vector<string> words = {"o",
                                     "FLAG",
                                     "chord",
                                     "0",
                                     "3",
                                     "-1",
                                     "1x",
                                     "4294967297",
                                     "\xFF",
                                     string(1, '\0'),
                                     string(5000, '0') + "1"};
  const Grid grid = {"*.", ".."};
  string moves;
  string frames = oracle::Referee(grid).frame();
  for (int line = 0; line < 500; ++line) {
    for (size_t count = 1 + draw(random, 5); count > 0; --count)
      moves += words[draw(random, words.size())] + ' ';
    moves += '\n';
    frames += oracle::Referee(grid).frame();
  }
  const Result result = play_on(grid, moves);
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, frames);
  EXPECT_EQ(std::count(result.err.begin(), result.err.end(), '\n'), 500);
  EXPECT_LT(result.err.size(), 500U * 110);
}

TEST(Play, BareMoveIsCheckedLikeAnOpen) {
  EXPECT_EQ(play_on({"*.", ".."}, "3 1\n1\n1 2 1\n").err,
            "minesweeper: line 1: expected a row from 1 to 2, found '3'\n"
            "minesweeper: line 2: expected a column from 1 to 2, found end of line\n"
            "minesweeper: line 3: expected end of line, found '1'\n");
}

TEST(Play, HelpAtThePromptPrintsTheLineOfMoves) {
  const string moves =
      "Moves: ROW COLUMN opens; (f)lag or (c)hord ROW COLUMN, as in \"f 1 2\"; (q)uit\n> ";
  string frame = run("", "play --seed 1").out;
  frame.pop_back();  // The line end after the last prompt.
  EXPECT_TRUE(prints(run("help\nH\n", "play --seed 1"), frame + moves + moves + '\n'));
}

TEST(Play, HelpIsABadMoveForASolver) {
  const Grid grid = {"*.", ".."};
  const string frame = oracle::Referee(grid).frame();
  EXPECT_TRUE(
      same(play_on(grid, "help\n"),
           {0, frame + frame,
            "minesweeper: line 1: expected a row, open, flag, chord or quit, found 'help'\n"}));
}

// The text without its ANSI codes. Each must dress one symbol and be followed by a reset.
string undressed(string text, std::map<char, string>& codes) {
  for (size_t start = text.find('\x1B'); start != string::npos; start = text.find('\x1B', start)) {
    const size_t symbol = text.find('m', start) + 1;
    codes[text[symbol]] = text.substr(start, symbol - start);
    EXPECT_EQ(text.substr(symbol + 1, 4), "\x1B[0m");
    text.erase(symbol + 1, 4).erase(start, symbol - start);
  }
  return text;
}

TEST(Play, ColorGivesEachSymbolALookOfItsOwnAndChangesNothingElse) {
  // The middle of the n-th block of three columns has n mines around it.
  const TemporaryFile board(input_of({{"...*..**.******************", "............*..*.**.**.**.*",
                                       "..................*..**.***"}}));
  string moves = "f 1 4\nf 1 5\nf 1 6\nf 1 6\n";
  for (size_t mines = 9; mines-- > 0;) moves += move_text('o', 1, 3 * mines + 1);
  moves += "o 1 7\n";
  const string command = "play --board " + board.quoted_path();
  const auto without_clock = [](string text) {
    for (size_t at = text.find("Time"); at != string::npos; at = text.find("Time", at))
      text.erase(at, text.find('\n', at) - at);
    return text;
  };
  std::map<char, string> codes;
  EXPECT_EQ(without_clock(undressed(run(moves, command + " --color").out, codes)),
            without_clock(run(moves, command).out));
  string symbols;
  std::set<string> looks;
  for (const auto& [symbol, code] : codes) {
    symbols += symbol;
    looks.insert(code);
  }
  EXPECT_EQ(symbols, "!*012345678?FX");
  EXPECT_EQ(looks.size(), symbols.size());
  EXPECT_EQ(codes['0'], "\x1B[38;5;244m");  // Grey, and not bold.
}

TEST(Play, BoardMayHaveSidesOfUpToAHundred) {
  const Grid largest(100, string(100, '.'));
  EXPECT_TRUE(prints(play_on(largest, ""), oracle::Referee(largest).frame()));
  for (const Grid& grid : {Grid(101, "."), Grid(1, string(101, '.'))}) {
    const Result result = play_on(grid, "");
    EXPECT_EQ(result.status, 1);
    EXPECT_NE(result.err.find("expected a field of up to 100x100"), string::npos) << result.err;
  }
}

}  // namespace
