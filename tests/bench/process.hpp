// Times one process from start to exit. POSIX only.
#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

using Command = std::vector<std::string>;

struct Cost {
  double milliseconds = 0;
  // Peak resident memory. It includes the caller's, so the caller stays small.
  double megabytes = 0;
};

inline Cost time_process(Command command, const std::filesystem::path& input,
                         const std::filesystem::path& output) {
  std::vector<char*> argv;
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);
  std::filesystem::remove(output);  // Freeing the last run's pages is not this run's work.
  const int in = open(input.c_str(), O_RDONLY);
  const int out = open(output.c_str(), O_WRONLY | O_CREAT, 0600);
  if (in < 0 || out < 0) throw std::runtime_error("cannot open the files of " + command[0]);

  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(in, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    execvp(argv[0], argv.data());
    _exit(127);
  }
  int status = -1;
  rusage usage = {};
  wait4(child, &status, 0, &usage);
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  close(in);
  close(out);
  if (status != 0) throw std::runtime_error(command[0] + " failed");
#ifdef __APPLE__
  const double bytes_per_unit = 1;
#else
  const double bytes_per_unit = 1024;
#endif
  return {time.count(), static_cast<double>(usage.ru_maxrss) * bytes_per_unit / 1e6};
}
