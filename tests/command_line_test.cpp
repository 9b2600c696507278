// Help, version, the forms of an option, and the refusal of anything unknown.
#include <utility>

#include "support/expect.hpp"
#include "support/grid.hpp"

namespace {

using std::string;

TEST(CommandLine, HelpGoesToStdoutAlsoAfterACommand) {
  const string help = run("", "--help").out;
  EXPECT_EQ(help.rfind("Usage: minesweeper", 0), 0U);
  for (const char* arguments : {"--help", "-h", "help", "help play", "--help --help",
                                "lagoon --help", "stats --torus -h", "play -h"}) {
    EXPECT_TRUE(prints(run("", arguments), help)) << arguments;
  }
}

TEST(CommandLine, VersionIsTheProjects) {
  EXPECT_TRUE(prints(run("", "--version"), "minesweeper " PROJECT_VERSION "\n"));
}

TEST(CommandLine, EveryValueMayFollowAnEqualsSign) {
  const TemporaryFile board("1 2\n*.\n");
  const string commands[] = {"generate --seed=5 --fields=2 --size=3x4 --mines=6",
                             "stats --neighbors=4", "play --plain --size=5x6 --mines=11 --seed=5",
                             "play --plain --board=" + board.quoted_path()};
  for (const string& command : commands) {
    const string input = command[0] == 's' ? "2 2\n*.\n..\n" : "o 1 2\n";
    EXPECT_TRUE(prints(run(input, command), run(input, replace_all(command, '=', " ")).out))
        << command;
  }
}

TEST(CommandLine, BadUsageGetsOneLineAndAHint) {
  const std::pair<string, string> cases[] = {
      {"input.txt", "unknown command 'input.txt'; to read a file, run 'minesweeper < input.txt'"},
      {"--plain", "unknown option '--plain'"},
      {"generate --mines 1", "--mines needs --size"},
      {"generate --fields 0", "--fields must be from 1 to 1000000000, found '0'"},
      {"generate --size 1x10001",
       "--size must be ROWSxCOLUMNS, up to 10000x10000, found '1x10001'"},
      {"generate --size 0x1", "--size must be ROWSxCOLUMNS, up to 10000x10000, found '0x1'"},
      {"generate --size 2x3 --mines 7", "--mines must be from 0 to 6, found '7'"},
      {"generate 5", "unexpected argument '5'"},
      {"generate " + string(80, 'x'), "unexpected argument '" + string(80, 'x') + "'"},
      {"generate " + string(81, 'x'), "unexpected argument '" + string(80, 'x') + "...'"},
      {"lagoon --torus", "unexpected argument '--torus'"},
      {"stats input.txt",
       "unexpected argument 'input.txt'; to read a file, run 'minesweeper stats < input.txt'"},
      {"lagoon a.in --plain",
       "unexpected argument 'a.in'; to read a file, run 'minesweeper lagoon --plain < a.in'"},
      {"lagoon --plain --plain", "--plain is repeated"},
      {"lagoon --plain=yes", "unexpected argument '--plain=yes'"},
      {"stats --neighbors=4 --neighbors 4", "--neighbors is repeated"},
      {"stats --neighbors=", "--neighbors must be 4 or 8, found ''"},
      {"generate --seed 1 --seed=2", "--seed is repeated"},
      {"generate --seeds=2", "unexpected argument '--seeds=2'"},
      {"play expert expert", "expert is repeated"},
      {"stats --neighbors", "--neighbors needs a value"},
      {"stats --neighbors 6", "--neighbors must be 4 or 8, found '6'"},
      {"play beginner expert", "unexpected argument 'expert'"},
      {"play --size 9x9", "--size and --mines go together"},
      {"play --mines 10", "--size and --mines go together"},
      {"play expert --size 9x9 --mines 10", "give a level or --size, not both"},
      {"play --size 25x30 --mines 10",
       "--size must be ROWSxCOLUMNS, up to 24x30 or 30x24, found '25x30'"},
      {"play --size 24x31 --mines 10",
       "--size must be ROWSxCOLUMNS, up to 24x30 or 30x24, found '24x31'"},
      {"play --size 31x9 --mines 10",
       "--size must be ROWSxCOLUMNS, up to 24x30 or 30x24, found '31x9'"},
      {"play --size 25x25 --mines 10",
       "--size must be ROWSxCOLUMNS, up to 24x30 or 30x24, found '25x25'"},
      {"play --color --plain", "give --plain or --color, not both"},
      {"play --size 9 --mines 10", "--size must be ROWSxCOLUMNS, up to 24x30 or 30x24, found '9'"},
      {"play --size 4x4 --mines 10", "--size '4x4' is too small for 10 mines"},
      {"play --size 9x9 --mines 9", "--mines must be from 10 to 64, found '9'"},
      {"play --size 9x9 --mines 65", "--mines must be from 10 to 64, found '65'"},
      {"play --seed -1", "--seed must be a number from 0 to 2^64-1, found '-1'"},
      {"play --seed 18446744073709551616",
       "--seed must be a number from 0 to 2^64-1, found '18446744073709551616'"},
      {"play --board a expert", "--board takes no level, size, mines or seed"},
      {"play --board a --size 9x9", "--board takes no level, size, mines or seed"},
      {"play --board a --mines 10", "--board takes no level, size, mines or seed"},
      {"play --board a --seed 1", "--board takes no level, size, mines or seed"}};
  for (const auto& [arguments, message] : cases) {
    EXPECT_TRUE(same(run("", arguments),
                     {2, "", "minesweeper: " + message + "; see 'minesweeper --help'\n"}))
        << arguments;
  }
}

}  // namespace
