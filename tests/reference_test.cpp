// check.cmake relies on its reference, and not on src/main.cpp. These need a POSIX shell.
#include <filesystem>
#include <string>
#include <tuple>

#include "support/check.hpp"

namespace {

namespace fs = std::filesystem;
using std::string;
using Reference = Check;

const string reference = "build/tests/reference/reference";

// The sums hold every byte of the random inputs and their answers fixed, so that a name such as
// seed-3.in means the same input to every student, in every release.
TEST_F(Reference, RandomInputsTheirOrderAndTheirAnswersAreTheReleasedOnes) {
  for (const auto& [options, judge, prefix, samples, sum] :
       {std::tuple("", Format::spoj, "", 4U,
                   "b50317b155a2c7e04ab6f0e5905e16b0b0917d153024e38a2ca65e626971d17e"),
        std::tuple("-DUVA=ON", Format::uva, "uva-", 2U,
                   "26bfc07f0d48d21ac27cced21a2182b4469404818e0874715827011fa33cf073")}) {
    EXPECT_TRUE(passes(check("tee -a build/given | right", options), samples, judge));
    string inputs, files;
    for (int seed = 1; seed <= 21; ++seed) {
      const string name = prefix + (seed == 21 ? "largest" : "seed-" + std::to_string(seed));
      inputs += kept(name + ".in");
      files += kept(name + ".in") + kept(name + ".out");
    }
    write("build/files", files);
    EXPECT_TRUE(prints(cmake("-E sha256sum build/files"), sum + string("  build/files\n")));
    const string given = bytes_of(root / "build/given");
    EXPECT_TRUE(given.substr(given.size() - inputs.size()) == inputs);
  }
}

TEST_F(Reference, JudgesInFullWhateverOurProgramIs) {
  const auto check_build_of = [&](const string& script) {
    replace("build/minesweeper", script);
    log_link();
    return check_build();
  };
  EXPECT_TRUE(passes(check_build_of("[ $# = 0 ] && " + program()), 4));
  EXPECT_TRUE(
      reports(check_build_of(program() + " | sed '1000 s/^/ /'"),  // No sample is that long.
              "wrong answer", {"seed-1.in", "wrong answer\n"}));
  EXPECT_TRUE(reports(check_build_of("echo 'Field #1:'; " + program()), "wrong answer",
                      {"put -DUVA=ON", "wrong answer\n"}));
  fs::remove(root / "build/minesweeper");
  EXPECT_TRUE(passes(check(program()), 4));
}

TEST_F(Reference, ThatMakesIllegalInputOrFailsOrIsMissingPassesNobody) {
  replace(reference, shell_quoted(REFERENCE_PATH) + " spoj write \"$3\" --fields 101 --seed 1");
  EXPECT_TRUE(reports(check("right"), "", {"No random input ran", "src/commands/generate.cpp"}));
  replace(reference, "echo cause >&2; exit 1");
  EXPECT_TRUE(reports(check("right"), "", {"No random input ran", "reference failed: cause\n"}));
  EXPECT_TRUE(reports(check("true"), "wrong answer", {"reference failed: cause.\n"}));
  fs::remove(root / reference);
  EXPECT_TRUE(reports(check("right"), "", {reference + " is not built yet: build again"}));
}

}  // namespace
