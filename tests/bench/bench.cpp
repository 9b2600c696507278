// Prints the median wall time and the peak memory of each program on each load. The programs take
// turns, in shuffled order, so that a slow spell of the machine falls on all of them. Each is
// spawned by its full path, with no environment. The system counts this process's memory into a
// child's peak, so a program that needs less is still shown with that much.
#include <unistd.h>
#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "process.hpp"

namespace {

namespace fs = std::filesystem;
using std::size_t;

struct Load {
  const char* name;
  size_t fields;
  size_t side;
  size_t percent_mines = 20;
  bool uva = false;
  bool crlf = false;
};

struct Entry {
  Command command;
  fs::path input;
  size_t rounds;
};

// A folder in memory, where the system has one.
struct Scratch {
  Scratch() { fs::create_directory(path); }
  ~Scratch() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }
  fs::path output(size_t entry) const { return path / ("output-" + std::to_string(entry)); }

  const fs::path path = (fs::is_directory("/dev/shm") ? "/dev/shm" : fs::temp_directory_path()) /
                        ("minesweeper-bench-" + std::to_string(getpid()));
};

Command generate(const std::string& program, const Load& load) {
  using std::to_string;
  Command command = {program, "generate", "--seed", "1", "--fields", to_string(load.fields)};
  command.insert(command.end(), {"--size", to_string(load.side) + 'x' + to_string(load.side)});
  command.insert(command.end(),
                 {"--mines", to_string(load.side * load.side * load.percent_mines / 100)});
  if (load.uva) command.emplace_back("--uva");
  return command;
}

fs::path save_output(const Command& command, const fs::path& input, const fs::path& output) {
  time_process(command, input, output);
  return output;
}

void expect_same_bytes(const fs::path& first, const fs::path& second) {
  using Bytes = std::istreambuf_iterator<char>;
  std::ifstream a(first, std::ios::binary);
  std::ifstream b(second, std::ios::binary);
  if (!std::equal(Bytes(a), Bytes(), Bytes(b), Bytes()))
    throw std::runtime_error("the outputs differ");
}

// One row of the table, with ratios to the first entry.
void race(const char* name, const std::vector<Entry>& entries, const Scratch& scratch) {
  std::vector<std::vector<double>> times(entries.size());
  std::vector<double> peaks(entries.size());
  std::vector<size_t> order(entries.size());
  std::iota(order.begin(), order.end(), 0);
  std::mt19937 random(1);
  for (size_t round = 0; round < entries[0].rounds; ++round) {
    // A process starts more slowly after a long one, so none may always have that turn.
    std::shuffle(order.begin(), order.end(), random);
    for (const size_t i : order) {
      if (round >= entries[i].rounds) continue;
      const Cost cost = time_process(entries[i].command, entries[i].input, scratch.output(i));
      times[i].push_back(cost.milliseconds);
      peaks[i] = std::max(peaks[i], cost.megabytes);
    }
  }
  const auto median = [&](size_t i) {
    std::sort(times[i].begin(), times[i].end());
    return times[i][times[i].size() / 2];
  };
  std::printf("%-18s", name);
  for (size_t i = 0; i < entries.size(); ++i) {
    std::printf(" | %7.1f %5.2fx %5.1f", median(i), median(i) / median(0), peaks[i]);
  }
  std::printf("\n");
  std::fflush(stdout);
}

void print_heading(const std::vector<const char*>& names) {
  std::printf("\n%-18s", "ms, ratio, peak MB");
  for (const char* name : names) std::printf(" | %20s", name);
  std::printf("\n");
}

void benchmark(const std::string& program, const std::string& lone, const std::string& textbook) {
  const Scratch scratch;
  std::printf("The files are in %s.\n", scratch.path.parent_path().c_str());

  print_heading({"cat", "minesweeper", "lone main.cpp", "textbook"});
  for (const Load& load :
       {Load{"judge", 100, 100}, Load{"bulk", 10000, 100}, Load{"tiny", 500000, 9},
        Load{"huge", 1, 10000}, Load{"bulk, a tenth", 1000, 100},
        Load{"bulk, no mines", 10000, 100, 0}, Load{"bulk, half mines", 10000, 100, 50},
        Load{"bulk, CRLF", 10000, 100, 20, false, true}, Load{"bulk, UVa", 10000, 100, 20, true},
        Load{"tiny, CRLF", 500000, 9, 20, false, true}, Load{"tiny, UVa", 500000, 9, 20, true}}) {
    fs::path input = save_output(generate(program, load), "/dev/null", scratch.path / "input");
    if (load.crlf) input = save_output({SED_PATH, "s/$/\r/"}, input, scratch.path / "edited");
    const bool small = fs::file_size(input) < 2000000;
    const size_t rounds = small ? 1001 : 21;
    std::vector<Entry> entries = {
        {{CAT_PATH}, input, rounds}, {{program}, input, rounds}, {{lone}, input, rounds}};
    // On a large load the textbook takes seconds, so it runs once.
    if (!load.uva) entries.push_back({{textbook}, input, small ? 21U : 1U});
    race(load.name, entries, scratch);
    for (size_t i = 2; i < entries.size(); ++i)
      expect_same_bytes(scratch.output(1), scratch.output(i));
  }

  print_heading({"textbook", "lagoon", "stats"});
  for (const Load& load : {Load{"1000x1000", 1, 1000}, Load{"3162x3162", 1, 3162},
                           Load{"3162x3162, open", 1, 3162, 0}}) {
    const fs::path mines =
        save_output(generate(program, load), "/dev/null", scratch.path / "input");
    const fs::path muck = save_output({TR_PATH, "*", "M"}, mines, scratch.path / "edited");
    race(load.name,
         {{{textbook}, mines, 9}, {{program, "lagoon"}, muck, 9}, {{program, "stats"}, mines, 9}},
         scratch);
  }

  print_heading({"generate"});
  for (const Load& load :
       {Load{"bulk", 10000, 100}, Load{"huge", 1, 10000}, Load{"100 MB of 9x9", 1064000, 9}})
    race(load.name, {{generate(program, load), "/dev/null", 5}}, scratch);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 4) throw std::runtime_error("expected the paths of minesweeper, lone and textbook");
    benchmark(argv[1], argv[2], argv[3]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
  }
  return 0;
}
