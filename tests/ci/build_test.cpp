// Real builds, with each generator: the text of src/main.cpp decides what runs, and not its date.
#include <chrono>
#include <filesystem>
#include <string>
#include <utility>

#include "build.hpp"

namespace {

namespace fs = std::filesystem;
using std::string;
using std::chrono::hours;

// A wrong solution, which the check's report then quotes.
string printing(const string& word) {
  return "#include <cstdio>\nint main() { std::puts(\"" + word + "\"); }\n";
}

// One test, since each first build takes seconds.
TEST_P(Build, ProgramIsMadeFromTheTextThatIsThere) {
  put_source(printing("first"));
  configure();
  build();
  for (const string word : {"second", "first", "second"}) {
    put_source(printing(word));
    const auto date = fs::last_write_time(root / "src/main.cpp");
    EXPECT_TRUE(refuses(check_build()));
    configure();
    EXPECT_TRUE(refuses(check_build()));
    EXPECT_EQ(build(), 1);
    EXPECT_TRUE(is_judged(word));
    configure();
    EXPECT_EQ(build(), 0);
    EXPECT_TRUE(fs::last_write_time(root / "src/main.cpp") == date);
  }

  put_source(printing("unconfigured"));
  EXPECT_EQ(build(), 1);
  EXPECT_TRUE(is_judged("unconfigured"));

  write("mine.cpp", printing("by hand"));
  ASSERT_TRUE(prints(shell("g++ mine.cpp -o build/minesweeper"), ""));
  EXPECT_TRUE(refuses(check_build()));
  configure();
  build();
  EXPECT_TRUE(is_judged("unconfigured"));

  put_source("not C++");
  configure();
  EXPECT_NE(cmake("--build build").status, 0);
  EXPECT_TRUE(refuses(check_build()));

  put_source(printing("tomorrow"), hours(-24));
  configure("-DBUILD_TESTING=ON");
  build("--target minesweeper lone");
  EXPECT_TRUE(is_judged("tomorrow"));
  EXPECT_TRUE(prints(run_built("lone"), "tomorrow\n"));
}

TEST_P(Build, CompilerNamesTheSourceAndNoCopyOfIt) {
  configure("-DBUILD_TESTING=ON");
  const string command = "--build build -j 4 --target lone minesweeper";
  for (const auto& [text, compiles] :
       {std::pair("#include <algorithm>\nint main() { return std::clamp(0, 0, 0); }", false),
        std::pair("int main() { return 0 }", false),
        std::pair("\xEF\xBB\xBFint main() { return 1 / 0; }", true)}) {  // A warning.
    put_source(text);
    const Result result = cmake(command);
    EXPECT_TRUE(says(result, compiles, "src/main.cpp:"));
    EXPECT_FALSE(has(result.out, "submission/main.cpp:")) << result.out;
  }

  put_source(printing("older"));
  build("--target scalar");
  EXPECT_TRUE(prints(run_built("scalar"), "older\n"));

  write("src/mine.hpp", printing("header"));
  put_source("#include \"mine.hpp\"\n");
  build("--target minesweeper");
  EXPECT_TRUE(says(cmake(command), false, "mine.hpp"));
}

TEST_P(Build, CtestPassesNothingWhileTheTestsAreOff) {
  for (int round = 0; round < 2; ++round) {
    configure("-DBUILD_TESTING=ON");
    EXPECT_EQ(ctest_in("build", "--no-tests=error -R runner/").status, 0);
    configure("-DBUILD_TESTING=OFF");
    for (const char* folder : {"build", "build/tests"}) {
      EXPECT_TRUE(says(ctest_in(folder, "--no-tests=error -R runner/"), false,
                       "Tests are off. The README's test command turns them on.\n"));
    }
  }
}

TEST_P(Build, CopiedProjectIsNotJudgedByTheOriginalsSource) {
  put_source(printing("first"));
  configure();
  build();
  fs::copy(root, parent / "copy", fs::copy_options::recursive);
  put_source(printing("original"), hours(0));
  root = parent / "copy";
  put_source(printing("copy"));
  cmake("--build build -j 4");  // Whether this fails depends on the release of CMake.
  EXPECT_TRUE(refuses(check_build()));
  fs::remove_all(root / "build");
  configure();
  build();
  EXPECT_TRUE(is_judged("copy"));
}

TEST_P(Build, FolderMayHaveANumberSignInItsName) {
  put_source(printing("first"));
  rename_project("lab #3");
  configure();
  build();
  put_source(printing("second"));
  configure();
  EXPECT_EQ(build(), 1);
  EXPECT_TRUE(is_judged("second"));
}

INSTANTIATE_TEST_SUITE_P(Generators, Build,
                         testing::Values("Unix Makefiles", "Ninja", "Ninja Multi-Config"));

using DefaultBuild = Build;

// Git is led to a stand-in for GoogleTest's repository, so this needs no network.
TEST_P(DefaultBuild, FolderWithANumberSignGetsGoogleTestOrElseTheSamplesAndAdvice) {
  rename_project("lab #3");
  fs::create_directory(root / "mirror");
  write("mirror/CMakeLists.txt", R"(foreach(target gtest gtest_main)
      add_library(${target} ${PROJECT_SOURCE_DIR}/tests/bench/textbook.cpp)
      add_library(GTest::${target} ALIAS ${target})
    endforeach()
    message("Fetched."))");
  write(".gitconfig", "[user]\nname = test\nemail = test\n[url \"" + (root / "mirror").string() +
                          "\"]\ninsteadOf = https://github.com/google/googletest.git\n");
  const Result result = shell(
      R"(export HOME="$PWD" && (cd mirror && git init -q && git add . && git commit -qm stand-in )"
      "&& git tag release-1.12.1) && " +
      shell_quoted(CMAKE_PATH) + " -B build -G '" + GetParam() +
      "' -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON");
  ASSERT_EQ(result.status, 0) << result.out;
  if (has(result.out, "Fetched.")) return;  // By CMake 3.30 or later.
  build();
  const Result tests = ctest_in("build", "--output-on-failure");
  for (const char* part :
       {"Install it and run cmake again.", " 1 tests failed", "sample/statement"})
    EXPECT_TRUE(says(tests, false, part));
}

INSTANTIATE_TEST_SUITE_P(Generators, DefaultBuild, testing::Values("Unix Makefiles"));

using MultiConfigBuild = Build;

// Visual Studio and Xcode ignore that property.
TEST_P(MultiConfigBuild, ConfiguringNoticesAnOlderTextWithoutObjectDepends) {
  ASSERT_TRUE(prints(shell("sed -i s/OBJECT_DEPENDS/IGNORED/ CMakeLists.txt"), ""));
  put_source(printing("first"));
  configure("-DBUILD_TESTING=ON");
  build("--target minesweeper scalar");
  put_source(printing("second"));
  configure("-DBUILD_TESTING=ON");
  EXPECT_EQ(build("--target minesweeper"), 1);
  EXPECT_TRUE(is_judged("second"));
  build("--target scalar");
  EXPECT_TRUE(prints(run_built("scalar"), "second\n"));

  // The text that was configured last comes back, after a build of another.
  fs::rename(root / "src/main.cpp", root / "aside.cpp");
  write("src/main.cpp", printing("third"));
  build("--target minesweeper");
  EXPECT_TRUE(is_judged("third"));
  fs::rename(root / "aside.cpp", root / "src/main.cpp");
  configure("-DBUILD_TESTING=ON");
  build("--target minesweeper");
  EXPECT_TRUE(prints(shell("build/minesweeper"), "second\n"));
}

INSTANTIATE_TEST_SUITE_P(Generators, MultiConfigBuild, testing::Values("Ninja Multi-Config"));

}  // namespace
