// The reference of check.cmake. It shares no code with src/main.cpp, which students edit.
//
//   reference JUDGE write NAME OPTION...   NAME.in is what `generate` prints, NAME.out its answer.
//   reference JUDGE examine < INPUT        If INPUT is well formed, right.out becomes its answer.
//
// JUDGE is spoj or uva. It prints what is wrong, if anything is, and nothing else.
#include <exception>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "../../src/commands/commands.hpp"
#include "../support/oracle.hpp"
#include "sample.hpp"

namespace {

// In binary, so that lines end in LF on Windows too.
void write_file(const std::string& name, const std::string& text) {
  if (!(std::ofstream(name, std::ios::binary) << text << std::flush))
    throw std::runtime_error("cannot write " + name);
}

void write_test(Format judge, const std::string& name, commands::Words options) {
  if (judge == Format::uva) options.emplace_back("--uva");
  commands::Arguments arguments("generate", options);
  std::stringbuf printed;
  std::streambuf* const screen = std::cout.rdbuf(&printed);
  commands::generate(arguments);
  std::cout.rdbuf(screen);

  const std::string input = printed.str();
  if (!oracle::is_legal(input, judge))
    std::cout << "src/commands/generate.cpp makes input that the judge would not. Undo your edit.";
  write_file(name + ".in", input);
  write_file(name + ".out", oracle::output_of(oracle::read(input).grids, judge));
}

void examine_input(Format judge) {
  std::ostringstream input;
  input << std::cin.rdbuf();
  const Examination found = examine(input.str(), judge);
  if (found.grids) write_file("right.out", oracle::output_of(*found.grids, judge));
  std::cout << found.fault;
}

}  // namespace

int main(int argc, char** argv) try {
  const commands::Words words(argv + 1, argv + argc);
  const Format judge = words.at(0) == "uva" ? Format::uva : Format::spoj;
  if (words.at(1) == "write") {
    const std::string& name = words.at(2);
    write_test(judge, name, {words.begin() + 3, words.end()});
  } else {
    examine_input(judge);
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
