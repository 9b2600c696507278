// Open pipes, endless input, failing files and scarce memory. These need a POSIX shell.
#include <cerrno>
#include <chrono>
#include <cstring>
#include <thread>

#include "support/expect.hpp"
#include "support/live_program.hpp"
#include "support/oracle.hpp"

namespace {

using std::string;

void expect_answer_while_open(const string& input, const string& answer) {
  LiveProgram live;
  live.send(input);
  EXPECT_EQ(live.await_output(answer.size()), answer) << input;
}

TEST(Streams, AnswerComesBeforeTheEndOfInput) {
  for (const char* line_end : {"\n", "\r\n", "\r", " "}) {
    expect_answer_while_open(replace_all("2\n2 2\n*.\n..\n1 1\n.\n", '\n', line_end),
                             "*1\n11\n\n0\n");
    expect_answer_while_open(replace_all("2 2\n*.\n..\n0 0\n", '\n', line_end),
                             "Field #1:\n*1\n11\n");
  }
}

TEST(Streams, LimitsAreEnforcedBeforeTheEndOfInput) {
  expect_answer_while_open(
      "1000000001\n",
      "minesweeper: line 1: expected a number up to 1000000000, found 1000000001\n");
  expect_answer_while_open(
      "9\n1 1\n*\n10001 ",
      "*\nminesweeper: line 4: expected a size from 1 to 10000, found 10001\n");
}

TEST(Streams, SolverGetsEachFrameBeforeItsNextMove) {
  const TemporaryFile board("1 3\n.*.\n");
  LiveProgram live("play --plain --board " + board.quoted_path());
  string frames = "playing 1 3 1\n###\n";
  ASSERT_EQ(live.await_output(frames.size()), frames);
  live.send("o 1 1\r");
  frames += "playing 1 3 1\n1##\n";
  ASSERT_EQ(live.await_output(frames.size()), frames);
  live.send("\no 1 4\n");
  frames += "minesweeper: line 2: expected a column from 1 to 3, found '4'\nplaying 1 3 1\n1##\n";
  EXPECT_EQ(live.await_output(frames.size()), frames);
}

TEST(Streams, ClockRunsFromTheFirstOpen) {
  const TemporaryFile board("1 3\n.*.\n");
  LiveProgram live("play --board " + board.quoted_path());
  for (const char* move : {"o 1 1\n", "f 1 2\n"}) {
    const std::size_t shown = live.await_output(1).size();
    std::this_thread::sleep_for(std::chrono::milliseconds(1100));
    live.send(move);
    live.await_output(shown + 1);
  }
  const string frames = live.finish();
  const string clock = "Time: ";
  const std::size_t after_flag = frames.rfind(clock);
  const std::size_t after_open = frames.rfind(clock, after_flag - 1);
  EXPECT_EQ(std::stoi(frames.substr(after_open + clock.size())), 0);
  EXPECT_GE(std::stoi(frames.substr(after_flag + clock.size())), 1);
}

TEST(Streams, InputMayArriveAByteAtATime) {
  std::mt19937 random(11);
  const Grids grids = {random_grid(random, 3, 17, 30), random_grid(random, 10, 2, 30)};
  for (const Format format : {Format::spoj, Format::uva}) {
    LiveProgram live;
    for (const char c : "\xEF\xBB\xBF" + replace_all(input_of(grids, format), '\n', "\r"))
      live.send({c});
    EXPECT_EQ(live.finish(), oracle::output_of(grids, format));
  }
}

Result run_on_endless(const string& start, char repeated) {
  return run_shell(
      "(cat; tr '\\0' '" + string{repeated} + "' </dev/zero) 2>/dev/null | " + program(), start);
}

TEST(Streams, EndlessWordsAreRefused) {
  EXPECT_TRUE(
      fails(run_on_endless("1\n1 4\n", '.'), "line 3: expected a row of 4 squares, found more"));
  for (const char digit : {'0', '9'}) {
    EXPECT_TRUE(fails(run_on_endless("1\n", digit),
                      "line 2: expected a size from 1 to 10000, found too many digits"));
  }
}

TEST(Streams, FailedReadIsReported) {
  EXPECT_TRUE(fails(run("", "</"), "cannot read the input: " + string(std::strerror(EISDIR))));
}

// Standard output is open for reading only, so every write to it fails.
const string unwritable = " 1</dev/null";
const string write_fault = "cannot write the output: " + string(std::strerror(EBADF));

TEST(Streams, FailedWriteIsReported) {
  EXPECT_TRUE(fails(run("1\n1 1\n*\n", unwritable), write_fault));
  EXPECT_TRUE(fails(run("1\n1 1\n*\njunk", unwritable), write_fault));
}

TEST(Streams, FailedReadAndWriteAreReportedByEveryCommand) {
  for (const string command : {"lagoon", "stats", "play", "play --plain", "--help", "--version"}) {
    EXPECT_TRUE(fails(run("1 1\n.\n", command + unwritable), write_fault)) << command;
  }
  for (const string command : {"lagoon", "stats", "play"}) {
    EXPECT_TRUE(fails(run("", command + " </ >/dev/null"),
                      "cannot read the input: " + string(std::strerror(EISDIR))));
  }
}

TEST(Streams, FailedWriteEndsAnEndlessRun) {
  for (const char* command : {"", " lagoon", " stats"}) {
    EXPECT_TRUE(fails(run_shell("yes '1 1 .' 2>/dev/null | " + program() + command + unwritable),
                      write_fault));
  }
}

class Memory : public testing::Test {
 protected:
  void SetUp() override {
#if !defined(__linux__) || defined(SANITIZED)
    GTEST_SKIP() << "ulimit -v needs Linux, and a build without AddressSanitizer";
#endif
  }

  // `input` is a shell command. The result holds the size of the output.
  static Result run_within(int megabytes, const string& input, const string& arguments = "") {
    const string limit = "ulimit -v " + std::to_string(megabytes * 1024);
    return run_shell("(" + input + ") 2>/dev/null | (" + limit + "; " + program() + " " +
                     arguments + ") | wc -c");
  }

  static string blank_field(int rows, std::size_t columns) {
    const string row_count = std::to_string(rows);
    return "echo " + row_count + " " + std::to_string(columns) + "; yes " + string(columns, '.') +
           " | head -n " + row_count + ";";
  }
};

TEST_F(Memory, DoesNotFollowTheNumberOfFields) {
  const string field = "2 100 " + string(100, '.') + " " + string(100, '.');
  EXPECT_TRUE(prints(run_within(16, "echo 200000; yes '" + field + "' | head -n 200000"),
                     std::to_string(200000 * 203 - 1) + "\n"));
}

TEST_F(Memory, LargestFieldFitsAfterAnotherLargeOne) {
  EXPECT_TRUE(
      prints(run_within(128, "echo 2;" + blank_field(5000, 10000) + blank_field(10000, 10000)),
             std::to_string(15000 * 10001 + 1) + "\n"));
}

TEST_F(Memory, CommandsTakeAtMostEightBytesASquare) {
  const string field = blank_field(400, 10000);
  EXPECT_TRUE(prints(run_within(30, field, "lagoon --plain"), "2\n"));
  EXPECT_TRUE(prints(run_within(30, field, "stats | tail -n 1"), "22\n"));
  EXPECT_EQ(run_within(16, blank_field(800, 10000), "stats").err, "minesweeper: out of memory\n");
}

TEST_F(Memory, RunningOutIsSaidInWords) {
  EXPECT_TRUE(fails(run_shell("ulimit -v 16384; " + program(), "2\n1 1\n*\n10000 10000\n"),
                    "line 4: out of memory for this field", "*\n"));
}

}  // namespace
