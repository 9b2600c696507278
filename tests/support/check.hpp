// A fixture that runs check.cmake, and the ways in which it may end. POSIX only.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <set>
#include <string>

#include "expect.hpp"
#include "project_copy.hpp"

class Check : public ProjectCopy {
 protected:
  // Whoever runs the tests may have settings of their own.
  Check() {
    for (const char* name :
         {"ASAN_OPTIONS", "UBSAN_OPTIONS", "VALGRIND_OPTS", "DOTNET_EnableWriteXorExecute"})
      unsetenv(name);
  }

  void SetUp() override {
    ProjectCopy::SetUp();
    std::filesystem::create_directory(root / "src");
    put_dated_source("first", -24);
    log_link();
  }

  // Dates it that many hours after the program.
  void put_dated_source(const std::string& text, int hours) const {
    write("src/main.cpp", text);
    const auto linked = std::filesystem::last_write_time(root / "build/minesweeper");
    std::filesystem::last_write_time(root / "src/main.cpp", linked + std::chrono::hours(hours));
  }

  // As the build does after it links build/minesweeper.
  void log_link(const std::string& copy = "src/main.cpp") const {
    const std::string paths = R"(-DPROGRAM="$PWD/build/minesweeper" -DCOPY="$PWD/)" + copy +
                              R"(" -DSOURCE=src/main.cpp -DLOG=build/links.txt)";
    EXPECT_TRUE(prints(cmake(paths + " -P tests/cmake/log_link.cmake"), ""));
  }

  Result check_with(const std::string& options) const {
    return cmake(options + " -P tests/check.cmake");
  }

  Result check_build() const { return check_with("-DSOLUTION=build/minesweeper"); }

  // Judges a shell script, in which `right` is a right solution.
  Result check(const std::string& script, const std::string& options = "") const {
    write_executable("my solution", "#!/bin/sh\nright() { build/minesweeper; }\n" + script);
    return check_with("-DSOLUTION='./my solution' " + options);
  }

  // A solution that is right, but for the answers to inputs of which `condition` holds: those go
  // through `filter`. The condition may read the file build/in.
  static std::string wrong_when(const std::string& condition, const std::string& filter) {
    return "cat >build/in; if " + condition + "; then right <build/in | " + filter +
           "; else right <build/in; fi";
  }

  // Makes a built program a shell script, as if its source had been edited.
  void replace(const std::string& name, const std::string& script) const {
    std::filesystem::remove(root / name);  // Or this would write through the link.
    write_executable(name, "#!/bin/sh\n" + script);
  }

  std::string kept(const std::string& name) const { return bytes_of(root / "build/check" / name); }

  std::set<std::filesystem::path> files_outside_build() const {
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
      if (*entry.path().lexically_relative(root).begin() != "build") files.insert(entry.path());
    }
    return files;
  }
};

inline testing::AssertionResult passes(const Result& result, std::size_t samples,
                                       Format judge = Format::spoj) {
  const std::size_t inputs = samples + 21;
  const std::string problem = judge == Format::uva ? "UVa 10189" : "SPOJ PROG0029";
  return prints(result, "Checking " + std::string(inputs, '.') + "\nPassed all " +
                            std::to_string(inputs) + " inputs in the format of " + problem + ".\n");
}

// A failure in 45 lines, with that verdict and no other (or none), and with each of `parts`.
inline testing::AssertionResult reports(const Result& result, const std::string& verdict,
                                        std::initializer_list<std::string> parts = {}) {
  const std::string& text = result.out;
  bool good = result.status == 1 && !has(text, "Call Stack") && !has(text, "Passed") &&
              std::count(text.begin(), text.end(), '\n') <= 45 && text.size() <= 4500;
  for (const std::string any : {"wrong answer", "runtime error", "time limit"})
    good = good && has(text, any) == (any == verdict);
  for (const std::string& part : parts) good = good && has(text, part);
  return testing::AssertionResult(good) << "exit " << result.status << " after:\n" << text;
}

// No verdict on a build/minesweeper that is out of date, and the advice.
inline testing::AssertionResult refuses(const Result& result) {
  return reports(
      result, "",
      {"not known to be built from the text now in src/main.cpp", "the README's first command",
       "delete the folder build", "under another name, such as ./mine"});
}
