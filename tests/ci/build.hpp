// A fixture that really builds a copy of the project. Its parameter is CMake's generator.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>

#include "../support/check.hpp"

class Build : public Check, public testing::WithParamInterface<const char*> {
 protected:
  void SetUp() override {
    namespace fs = std::filesystem;
    root = parent / "my lab";  // With a '*' or '?' in its path, Ninja compiles all files each time.
    fs::create_directories(root / "samples/uva");
    for (const char* part : {"CMakeLists.txt", "src", "tests"})
      fs::copy(fs::path(SAMPLES_PATH).parent_path() / part, root / part,
               fs::copy_options::recursive);
    for (const char* name : {"statement", "uva/statement"}) copy_sample(name);
  }

  void rename_project(const std::string& name) {
    std::filesystem::rename(root, parent / name);
    root = parent / name;
  }

  // As mv or unzip would put it there.
  void put_source(const std::string& text, std::chrono::hours age = std::chrono::hours(24)) const {
    write("src/main.cpp", text);
    std::filesystem::last_write_time(root / "src/main.cpp",
                                     std::filesystem::file_time_type::clock::now() - age);
  }

  void configure(const std::string& options = "-DBUILD_TESTING=OFF") const {
    const Result result = cmake("-B build -G '" + std::string(GetParam()) + "' " + options);
    EXPECT_EQ(result.status, 0) << result.out;
  }

  // Gives the number of files that it compiled.
  int build(const std::string& options = "--config Release") const {
    const Result result = cmake("--build build -j 4 " + options);
    EXPECT_EQ(result.status, 0) << result.out;
    return std::stoi(run_shell("grep -c 'Building CXX'", result.out).out);
  }

  Result run_built(const std::string& target) const {
    return shell("$(find build/tests -type f -name " + target + ")");
  }

  testing::AssertionResult is_judged(const std::string& word) const {
    return reports(check_build(), "wrong answer", {"found \"" + word + "\\n\""});
  }
};
