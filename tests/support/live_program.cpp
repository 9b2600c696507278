#include "live_program.hpp"

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

LiveProgram::LiveProgram(const std::string& arguments)
    : pipe_(popen(
          ('(' + program() + ' ' + arguments + ") >" + output_.quoted_path() + " 2>&1").c_str(),
          "w")) {
  if (pipe_ == nullptr) throw std::runtime_error("cannot start the program");
}

LiveProgram::~LiveProgram() {
  if (pipe_ != nullptr) pclose(pipe_);
}

void LiveProgram::send(const std::string& text) {
  // The program may rightly have ended already, as `stats` does if it cannot print its heading.
  const auto handler = std::signal(SIGPIPE, SIG_IGN);
  std::fwrite(text.data(), 1, text.size(), pipe_);
  std::fflush(pipe_);
  std::signal(SIGPIPE, handler);
  // Gives the program time to take this piece before the next one comes.
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

std::string LiveProgram::await_output(std::size_t size) const {
  for (int tries = 0; tries < 2000 && output_.text().size() < size; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return output_.text();
}

std::string LiveProgram::finish() {
  pclose(pipe_);
  pipe_ = nullptr;
  return output_.text();
}
