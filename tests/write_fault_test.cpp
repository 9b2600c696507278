// A write goes half way, the next one fails, and any later one would work, as on a pipe that is
// full for a moment. A limit on the size of files gives that order every time. Linux only.
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <optional>
#include <string>

#include "support/expect.hpp"
#include "support/oracle.hpp"

namespace {

using std::string;

constexpr int untraceable = 77;

// The write that would pass byte `room` raises a signal. We intercept it, and lift the limit.
std::optional<Result> run_with_one_failed_write(const string& input, const string& arguments,
                                                rlim_t room) {
  const TemporaryFile in(input), out, err;
  const string command = "exec " + program() + ' ' + arguments + " <" + in.quoted_path() + " >" +
                         out.quoted_path() + " 2>" + err.quoted_path();
  rlimit usual = {};
  getrlimit(RLIMIT_FSIZE, &usual);
  const pid_t child = fork();
  if (child == 0) {
    const rlimit tight = {room, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0) _exit(untraceable);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
  }
  int status = -1;
  while (waitpid(child, &status, 0) == child && WIFSTOPPED(status)) {
    const bool failed = WSTOPSIG(status) == SIGXFSZ;
    if (failed) prlimit(child, RLIMIT_FSIZE, &usual, nullptr);
    ptrace(failed ? PTRACE_DETACH : PTRACE_CONT, child, nullptr, nullptr);
  }
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  if (code == untraceable) return std::nullopt;
  return Result{code, out.text(), err.text()};
}

TEST(Streams, NothingIsWrittenAfterAFailedWrite) {
  struct Case {
    string input, arguments, answer;
    rlim_t room;
  };
  std::mt19937 random(19);
  const Grid large = random_grid(random, 1000, 100, 20);
  const string answer = oracle::output_of({large});
  const Case cases[] = {{input_of({large}), "", answer, 1000},
                        {input_of({large}), "", answer, 70000},
                        {input_of({large}), "", answer, answer.size() - 1},
                        {"1 3\n*..\n0 0\n", "", "Field #1:\n*10\n", 5},
                        {"1\n1 3\n*..\nmore\n", "", "*10\n", 2},
                        {"2\n1 3\n*..\njunk\n", "", "*10\n", 2},
                        {"2\n1 3\n.M.\n1 1\n.\n", "lagoon --plain", "2\n1\n", 1}};
  for (const Case& each : cases) {
    const auto result = run_with_one_failed_write(each.input, each.arguments, each.room);
    if (!result) GTEST_SKIP() << "this system does not allow ptrace";
    EXPECT_TRUE(fails(*result, "cannot write the output: " + string(std::strerror(EFBIG)),
                      each.answer.substr(0, each.room)))
        << "with room for " << each.room;
  }
}

}  // namespace
