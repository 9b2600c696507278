// The reference of check.cmake and ctest. It shares no code with src/main.cpp, which students edit.
//   reference spoj|uva write NAME OPTION...  NAME.in is what `generate` gives, NAME.out its answer.
//   reference spoj|uva examine < INPUT       If INPUT is well formed, right.out is its answer.
// It prints what is wrong, if anything is, and nothing else.
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

#include "../../src/commands/commands.hpp"
#include "sample.hpp"

// In binary, so that lines end in LF on Windows too.
static void write_file(const std::string& name, const std::string& text) {
  if (!(std::ofstream(name, std::ios::binary) << text << std::flush))
    throw std::runtime_error("cannot write " + name);
}

static void write_test(Format judge, const std::string& name, commands::Words options) {
  if (judge == Format::uva) options.emplace_back("--uva");
  commands::Arguments arguments("generate", options);
  std::stringbuf printed;
  std::streambuf* const screen = std::cout.rdbuf(&printed);
  commands::generate(arguments);
  std::cout.rdbuf(screen);

  const std::string input = printed.str();
  if (!oracle::is_legal(input, judge))
    std::cout << "src/commands/generate.cpp makes input that the judge would not.";
  write_file(name + ".in", input);
  write_file(name + ".out", oracle::output_of(oracle::read(input).grids, judge));
}

static void examine(Format judge) try {
  std::ostringstream input;
  input << std::cin.rdbuf();
  const Grids grids = sample::read(input.str(), judge);
  write_file("right.out", oracle::output_of(grids, judge));
  if (oracle::is_past_limit(grids, judge))
    std::cout << "that sample is past the judge's limit of 100";
} catch (const sample::Fault& fault) {
  std::cout << fault.what();
}

int main(int argc, char** argv) try {
  const commands::Words words(argv + 1, argv + argc);
  const Format judge = words.at(0) == "uva" ? Format::uva : Format::spoj;
  if (words.at(1) == "examine") examine(judge);
  if (words.at(1) == "write") write_test(judge, words.at(2), {words.begin() + 3, words.end()});
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
