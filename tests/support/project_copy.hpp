// A fixture for the tests of the CMake scripts: a built copy of the project, with a few samples.
// Its path has spaces and every character that a glob reads as a pattern. POSIX only.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <string>

#include "expect.hpp"
#include "oracle.hpp"
#include "program.hpp"

inline testing::AssertionResult says(const Result& result, bool success, const std::string& part) {
  return testing::AssertionResult((result.status == 0) == success && has(result.out, part))
         << "exit " << result.status << " after:\n"
         << result.out;
}

class ProjectCopy : public testing::Test {
 protected:
  void SetUp() override {
    namespace fs = std::filesystem;
    const fs::path project = fs::path(SAMPLES_PATH).parent_path();
    for (const char* folder : {"build/tests/reference", "samples/uva", "tests"})
      fs::create_directories(root / folder);
    for (const char* part : {"tests/cmake", "tests/check.cmake"})
      fs::copy(project / part, root / part, fs::copy_options::recursive);
    for (const char* name :
         {"eight", "largest-mixed", "one-square", "statement", "uva/one-field", "uva/statement"})
      copy_sample(name);
    ASSERT_EQ(shell("ln -s " + program() + " build/minesweeper").status, 0);
    fs::create_symlink(REFERENCE_PATH, root / "build/tests/reference/reference");

    // A glob that took the '*' or the '?' for a pattern would find these.
    for (const char* twin : {"[Fall 2026] lab [3] x?", "[Fall 2026] lab [3] *x"}) {
      fs::create_directories(parent / twin / "samples");
      std::ofstream(parent / twin / "samples/stray.in") << "0\n";
    }
  }

  void TearDown() override { std::filesystem::remove_all(parent); }

  // In the judge's exact layout, however the user's editor has saved it.
  void copy_sample(const std::string& name) const {
    const oracle::Reading sample = oracle::read(bytes_of(SAMPLES_PATH "/" + name + ".in"));
    add(name, input_of(sample.grids, sample.format),
        oracle::output_of(sample.grids, sample.format));
  }

  void add(const std::string& sample, const std::string& input, const std::string& answer) const {
    std::filesystem::create_directories((root / "samples" / sample).parent_path());
    write("samples/" + sample + ".in", input);
    write("samples/" + sample + ".out", answer);
  }

  void write(const std::string& name, const std::string& text) const {
    std::ofstream(root / name) << text;
  }

  void write_executable(const std::string& name, const std::string& text) const {
    write(name, text);
    std::filesystem::permissions(root / name, std::filesystem::perms::owner_all);
  }

  // The result's `out` is all that the user sees.
  Result shell(const std::string& command) const {
    return run_shell("cd " + shell_quoted(root) + " && " + command + " 2>&1");
  }

  Result cmake(const std::string& arguments) const {
    return shell(shell_quoted(CMAKE_PATH) + ' ' + arguments);
  }

  Result ctest_in(const std::string& folder, const std::string& arguments) const {
    return cmake("-E chdir " + folder + ' ' + shell_quoted(CTEST_PATH) + ' ' + arguments);
  }

  const TemporaryFile unique;
  const std::filesystem::path parent = unique.path().string() + " courses";
  std::filesystem::path root = parent / "[Fall 2026] lab [3] *?";
};
