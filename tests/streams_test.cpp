// Open pipes, terminals, endless input and failing files. These need a POSIX shell.
//
// A field is complete once white space or the end of input follows it. The program answers it
// before it waits, reports a fault or exits.
#include <fcntl.h>
#include <unistd.h>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <thread>
#include <utility>

#include "support/expect.hpp"
#include "support/live_program.hpp"
#include "support/oracle.hpp"

namespace {

using std::string;

void expect_answer_while_open(const string& input, const string& answer,
                              const string& arguments = "") {
  LiveProgram live(arguments);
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

TEST(Streams, EveryWholeFieldIsAnsweredBeforeTheProgramWaits) {
  const string heading = "field\trows\tcolumns\tmines\ttotal\topenings\tislands\t3bv\n";
  for (const string next : {"", "1", "1 2\n", "1 2\n."}) {
    expect_answer_while_open("2 2\n*.\n..\n" + next, "Field #1:\n*1\n11\n");
    expect_answer_while_open("2\n2 2\n*.\n..\n" + next, "*1\n11\n");
    for (const string count : {"", "2\n"}) {
      expect_answer_while_open(count + "1 3\n.M.\n" + next, "2\n", "lagoon --plain");
      expect_answer_while_open(count + "1 2\n*.\n" + next, heading + "1\t1\t2\t1\t1\t0\t1\t1\n",
                               "stats");
    }
  }
}

TEST(Streams, DriverMayAwaitEachAnswerBeforeItSendsTheNextField) {
  std::mt19937 random(18);
  LiveProgram live;
  Grids sent;
  for (const Grid& grid : random_grids(random, 10, 300)) {
    sent.push_back(grid);
    live.send(input_of({grid}).substr(2));
    const string answers = oracle::output_of(sent, Format::uva);
    ASSERT_EQ(live.await_output(answers.size()), answers);
  }
}

TEST(Streams, FaultIsReportedAsSoonAsItsLineEnds) {
  const std::pair<string, string> cases[] = {
      {"1\n2 3\n*..\n..\n", "line 4: expected a row of 3 squares, found 2"},
      {"1\n9 300\n*. \n", "line 3: expected a row of 300 squares, found 2"},
      {"9 2\n*..\n", "line 2: expected a row of 2 squares, found 3"},
      {"1\n4 4\n*x..\n", "line 3, column 2: expected '*' or '.', found 'x'"},
      {"1\n0\n", "line 2: expected a size from 1 to 10000, found 0"},
      {"\xEF\n",
       "line 1, column 1: expected a count or a size to come first, found byte 0xEF, which is not "
       "ASCII"}};
  for (const auto& [input, message] : cases) {
    for (const char* line_end : {"\n", "\r"})
      expect_answer_while_open(replace_all(input, '\n', line_end),
                               "minesweeper: " + message + '\n');
  }
}

// Unlike a pipe, a terminal can be read again after its end, and then it waits again.
TEST(Streams, OneCtrlDEndsTypedInput) {
  const std::pair<string, string> cases[] = {
      {"1\n300 300\n", "minesweeper: line 3: expected a row of 300 squares, found end of input\n"},
      {"2\n", "minesweeper: line 2: field 1 of 2 is missing at the end of input\n"},
      {"1\n1 2\n*.\n", "*1\n"},
      {"1 2\n*.\n", "Field #1:\n*1\n"}};
  for (const auto& [input, answer] : cases) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    ASSERT_TRUE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const string typed = input + '\x04';
    LiveProgram live("<" + string(ptsname(terminal)) + "; echo ended");
    EXPECT_EQ(write(terminal, typed.data(), typed.size()), static_cast<ssize_t>(typed.size()));
    EXPECT_EQ(live.await_output(answer.size() + 6), answer + "ended\n");
    close(terminal);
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

TEST(Streams, TerminatorEndsTheRunOnAnOpenPipe) {
  expect_answer_while_open("1 1\n*\n0 0\nrest", "Field #1:\n*\nexit 0\n", "; echo exit $?");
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
  EXPECT_TRUE(fails(run("2\n1 1\n*\njunk\n", unwritable), write_fault));
}

TEST(Streams, FailedWriteIsReportedBeforeTheProgramWaits) {
  for (const string command : {"", "lagoon", "stats"})
    expect_answer_while_open("1 1\n.\n", "minesweeper: " + write_fault + '\n',
                             command + unwritable);
}

TEST(Streams, FailedReadAndWriteAreReportedByEveryCommand) {
  for (const string command : {"generate --fields 1 --size 1x1", "generate --fields 1000000000",
                               "lagoon", "stats", "play", "play --plain", "--help", "--version"}) {
    EXPECT_TRUE(fails(run("1 1\n.\n", command + unwritable), write_fault)) << command;
  }
  for (const string command : {"lagoon", "stats", "play"}) {
    EXPECT_TRUE(fails(run("", command + " </ >/dev/null"),
                      "cannot read the input: " + string(std::strerror(EISDIR))));
  }
}

TEST(Streams, FailedWriteEndsAnEndlessRun) {
  for (const char* command : {"", " lagoon", " stats"}) {
    for (const string source : {"yes '1 1 .'", "(echo 1 1 .; yes '')"}) {
      EXPECT_TRUE(fails(run_shell(source + " 2>/dev/null | " + program() + command + unwritable),
                        write_fault));
    }
  }
}

}  // namespace
