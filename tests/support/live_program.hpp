// The executable behind a pipe that stays open, as a person or a solver holds it. POSIX only.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>

#include "program.hpp"

class LiveProgram {
 public:
  explicit LiveProgram(const std::string& arguments = "");
  LiveProgram(const LiveProgram&) = delete;
  LiveProgram& operator=(const LiveProgram&) = delete;
  ~LiveProgram();

  void send(const std::string& text);

  // Stdout and stderr so far, once they hold that many bytes or ten seconds have passed.
  std::string await_output(std::size_t size) const;

  // Closes the pipe, and returns all the output when the program has ended.
  std::string finish();

 private:
  TemporaryFile output_;
  std::FILE* pipe_;
};
