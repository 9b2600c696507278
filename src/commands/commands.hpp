// The commands. Each takes its options from `arguments`, and throws on a fault.
#pragma once

#include "arguments.hpp"
#include "seam.hpp"

namespace commands {

void generate(Arguments& arguments);
void lagoon(Arguments& arguments, ReadBoards read);
void stats(Arguments& arguments, ReadBoards read);
void play(Arguments& arguments, ReadBoards read);

}  // namespace commands
