// Solutions that are built with the sanitizers, or run under Valgrind: by hand, then by CMake.
#include <cstdlib>
#include <filesystem>
#include <string>
#include <utility>

#include "../support/check.hpp"
#include "build.hpp"

namespace {

using std::string;

const string sanitizers = "-fsanitize=address,undefined";
const string reads_past_a_row = "int t[2][2] = {}; volatile int two = 2, value = t[0][two];";
const string branches_on_unset = "int* unset = new int; if (*unset == 7) cout.flush();";
const string leaks = "for (int i = 0; i < 9; ++i) new int[9];";
const string catches_what_at_throws =
    "string none; try { [&] { char left[99] = {}; none.at(left[0]); }(); } catch (...) {}"
    "[] { char in_its_place[999] = {}; }();";
const string debug_prints = R"(for (int i = 0; i < 20000; ++i) cerr << "debug " << i << '\n';)";

// A right solution as beginners write it, with room for a fault at the end of its line 3.
const string head = R"(#include <iostream>
#include <vector>
using namespace std; char row[1]; int main() { )";
const string solves = R"(
  int fields, rows, columns;
  cin >> fields;
  for (int field = 0; field < fields; ++field) {
    cin >> rows >> columns;
    vector<vector<char>> grid(rows + 2, vector<char>(columns + 2));
    for (int r = 1; r <= rows; ++r)
      for (int c = 1; c <= columns; ++c) cin >> grid[r][c];
    if (field > 0) cout << endl;
    for (int r = 1; r <= rows; ++r) {
      for (int c = 1; c <= columns; ++c) {
        int count = 0;
        for (int i = r - 1; i <= r + 1; ++i)
          for (int j = c - 1; j <= c + 1; ++j) count += grid[i][j] == '*';
        cout << (grid[r][c] == '*' ? '*' : char('0' + count));
      }
      cout << endl;
    }
  }
})";

class Tools : public Check {
 protected:
  // Builds ./mine, which runs `statements` and then solves.
  void build(const string& statements, const string& flags = "") const {
    write("mine.cpp", head + statements + solves);
    ASSERT_TRUE(prints(shell("g++ -w -g " + flags + " mine.cpp -o mine"), ""));
  }

  Result check_mine(const string& tool = "") const {
    return check_with("-DSOLUTION='" + tool + " ./mine'");
  }

  // With a wrong answer to the statement's sample, a check ends after one good run.
  testing::AssertionResult runs_to_its_end(const string& tool) const {
    write("samples/statement.out", bytes_of(SAMPLES_PATH "/statement.out") + "more\n");
    return reports(check_mine(tool), "wrong answer", {"line 9: expected \"more"});
  }
};

TEST_F(Tools, UndefinedBehaviourFailsARightOutput) {
  build(reads_past_a_row, sanitizers);
  EXPECT_TRUE(reports(check_mine(), "runtime error", {"mine.cpp:3", "index 2 out of bounds"}));
}

TEST_F(Tools, BranchOnUnsetMemoryFailsARightOutput) {
  build(branches_on_unset);
  EXPECT_TRUE(reports(check_mine("valgrind"), "runtime error", {"uninitialised", "mine.cpp:3"}));
}

TEST_F(Tools, FindingBeforeAHangEndsTheRunAtOnce) {
  build(debug_prints + branches_on_unset + debug_prints + "for (;;) {}");
  EXPECT_TRUE(reports(check_mine("valgrind"), "runtime error",
                      {"debug 19999\n", "uninitialised", "mine.cpp:3", "(exit code 1)"}));
}

TEST_F(Tools, FaultInsideTheLibraryShowsTheStudentsLine) {
  const std::pair<string, string> cases[] = {
      {"vector<vector<char>> g; cin >> g[0][0];", "null pointer"},
      {"vector<char> g; g.at(0);", "std::out_of_range"},
      // Over fifteen frames of the library's come before the student's.
      {"vector<vector<vector<vector<char>>>> g = {{{{'*'}}}};"
       "delete &g[0][0][0][0]; auto copy = g;",
       "heap-use-after-free"}};
  for (const auto& [fault, finding] : cases) {
    build(debug_prints + fault, sanitizers);
    EXPECT_TRUE(reports(check_mine(), "runtime error", {finding, "mine.cpp:3\n"}));
  }
}

TEST_F(Tools, LeakIsNoFailure) {
  build(leaks, sanitizers);
  EXPECT_TRUE(passes(check_mine(), 4));
}

TEST_F(Tools, PlainRightSolutionPassesUnderValgrindThoughItLeaks) {
  build(leaks);
  EXPECT_TRUE(passes(check_mine("valgrind --leak-check=full"), 4));
}

TEST_F(Tools, LeakIsNoFailureWhereverValgrindIsToldToListIt) {
  build(leaks);
  for (const char* folder : {"build/", ""}) {
    write(folder + string(".valgrindrc"), "--leak-check=full\n");
    EXPECT_TRUE(runs_to_its_end("env HOME=build valgrind")) << folder;
  }
  std::filesystem::remove(root / ".valgrindrc");
  setenv("VALGRIND_OPTS", "--leak-check=full --show-leak-kinds=all", 1);
  EXPECT_TRUE(runs_to_its_end("valgrind"));
}

TEST_F(Tools, LocalArrayMayFillTheStackUnlessTheUserTellsValgrindOtherwise) {
  build("int a[2000][1000]; a[0][0] = a[1999][999] = 1;");
  EXPECT_TRUE(runs_to_its_end("valgrind"));
  setenv("VALGRIND_OPTS", "--max-stackframe=2000000", 1);
  EXPECT_TRUE(reports(check_mine("valgrind"), "runtime error", {"Invalid write"}));
}

TEST_F(Tools, LocalArrayMayFillTheLargestStackThatValgrindGives) {
  build("int a[4000][1000]; a[0][0] = a[3999][999] = 1;");
  write_executable("roomy", "#!/bin/sh\nulimit -s 16384 && exec \"$@\"");
  EXPECT_TRUE(runs_to_its_end("./roomy valgrind"));
}

TEST_F(Tools, ValgrindsOtherToolsTakeOurOptions) {
  build("");
  for (const string tool : {"none", "massif", "callgrind"})
    EXPECT_TRUE(runs_to_its_end("valgrind --tool=" + tool)) << tool;
}

TEST_F(Tools, HangUnderValgrindEndsAfterAMinuteAndLeavesNoFiles) {
  build("cin >> row[0]; while (cin.peek() == '\\n') {}");
  std::filesystem::create_directory(root / "tmp");
  EXPECT_TRUE(reports(check_mine("env TMPDIR=tmp valgrind"), "time limit", {"of 60 seconds"}));
  EXPECT_TRUE(std::filesystem::is_empty(root / "tmp"));
}

// SIGXCPU is how the limit on processor time ends a program, so this need not wait for it.
TEST_F(Tools, OfTheBuildsOnlyThoseWithAddressSanitizerGetAMinute) {
  const std::pair<string, string> cases[] = {{sanitizers, "of 60 seconds"},
                                             {"-O2 -s -fsanitize=address", "of 60 seconds"},
                                             {"-fsanitize=undefined", "of 10 seconds"},
                                             {"-O2", "of 10 seconds"}};
  for (const auto& [flags, limit] : cases) {
    build("raise(SIGXCPU);", "-include csignal " + flags);
    for (const string solution : {"./mine", "'./mine argument'"})
      EXPECT_TRUE(reports(check_with("-DSOLUTION=" + solution), "time limit", {limit})) << flags;
  }
}

TEST_F(Tools, OverflowShowsTheStudentsLineAndArray) {
  build(debug_prints + R"(scanf("%s", row);)", sanitizers);
  const Result result = check_mine();
  EXPECT_TRUE(reports(result, "runtime error", {"mine.cpp:3\n", "global variable 'row'"}));
  for (const char* noise : {"redzone", "Shadow bytes", "f9 f9"})
    EXPECT_FALSE(has(result.out, noise)) << result.out;
}

TEST_F(Tools, UsersValueWins) {
  setenv("ASAN_OPTIONS", "detect_leaks=1", 1);
  build(leaks, sanitizers);
  EXPECT_TRUE(reports(check_mine(), "runtime error", {"detected memory leaks"}));

  setenv("UBSAN_OPTIONS", "halt_on_error=0", 1);
  build(reads_past_a_row, sanitizers);
  EXPECT_TRUE(passes(check_mine(), 4));

  setenv("VALGRIND_OPTS", "--error-exitcode=9", 1);
  build(branches_on_unset);
  EXPECT_TRUE(reports(check_mine("valgrind"), "runtime error", {"(exit code 9)"}));
  EXPECT_TRUE(runs_to_its_end("valgrind --error-exitcode=0"));
  setenv("VALGRIND_OPTS", "--error-exitcode=0", 1);
  EXPECT_TRUE(runs_to_its_end("valgrind"));
}

TEST_F(Tools, UsersValueForAnotherOptionLeavesOurs) {
  setenv("UBSAN_OPTIONS", "print_summary=1", 1);
  build(reads_past_a_row, sanitizers);
  EXPECT_TRUE(reports(check_mine(), "runtime error", {"index 2 out of bounds", "#0 ", "SUMMARY"}));
}

using BuildForTools = Build;

TEST_P(BuildForTools, ValgrindPassesOurProgramAndSeesTheHeapAsItIs) {
  const string under_valgrind = "-DSOLUTION='valgrind build/minesweeper'";
  configure();
  build();
  EXPECT_TRUE(passes(check_with(under_valgrind), 1));
  put_source("int main() { volatile int* volatile row = new int[4](); return row[4]; }");
  build();
  EXPECT_TRUE(reports(check_with(under_valgrind), "runtime error", {"Invalid read"}));
  put_source(head + solves);
  build();
  EXPECT_TRUE(says(shell("valgrind build/minesweeper <samples/statement.in"), true,
                   "All heap blocks were freed"));
}

TEST_P(BuildForTools, SanitizersMayBeInTheDebugFlagsOrInTheFoldersOptions) {
  const string debug = "-DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=";
  put_source(head + reads_past_a_row + solves);
  write("options.cmake",
        "add_compile_options(" + sanitizers + ")\nadd_link_options(" + sanitizers + ")\n");
  for (const string& way :
       {"'-g " + sanitizers + "'", string("-g -DCMAKE_PROJECT_INCLUDE=options.cmake")}) {
    configure(debug + way);
    build();
    EXPECT_TRUE(reports(check_build(), "runtime error", {"index 2 out of bounds"})) << way;
  }
}

// Both programs go on after a throw from inside the C++ library.
TEST_P(BuildForTools, SanitizersOnTheProgramAloneFindNothingInARightOne) {
  const string options = "_options(minesweeper PRIVATE " + sanitizers + ")\n";
  write("options.cmake", "target_compile" + options + "target_link" + options);
  ASSERT_TRUE(prints(shell("sed -i '/^install/r options.cmake' CMakeLists.txt"), ""));
  configure("-DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=Debug");
  build();
  EXPECT_TRUE(says(shell("ASAN_OPTIONS=help=1 build/minesweeper --version"), true, "Sanitizer"));
  EXPECT_EQ(shell("(build/minesweeper --version >/dev/full)").out,
            "minesweeper: cannot write the output: No space left on device\n");
  put_source(head + catches_what_at_throws + solves);
  build();
  EXPECT_TRUE(passes(check_build(), 1));
}

INSTANTIATE_TEST_SUITE_P(Generators, BuildForTools, testing::Values("Unix Makefiles"));

}  // namespace
