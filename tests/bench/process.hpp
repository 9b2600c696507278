// Times one process from start to exit. POSIX only.
#pragma once

#include <fcntl.h>
#include <spawn.h>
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

// The command starts with a full path and gets no environment. Otherwise `cat` would pay for a
// search of PATH and for loading a locale, which on a small load flatters the program.
inline Cost time_process(Command command, const std::filesystem::path& input,
                         const std::filesystem::path& output) {
  std::vector<char*> argv;
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);
  std::filesystem::remove(output);  // Freeing the last run's pages is not this run's work.
  const int in = open(input.c_str(), O_RDONLY);
  const int out = open(output.c_str(), O_WRONLY | O_CREAT, 0600);
  if (in < 0 || out < 0) throw std::runtime_error("cannot open the files of " + command[0]);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, in, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, out, STDOUT_FILENO);
  char* no_environment[] = {nullptr};

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  const int error = posix_spawn(&child, argv[0], &files, nullptr, argv.data(), no_environment);
  int status = -1;
  rusage usage = {};
  if (error == 0) wait4(child, &status, 0, &usage);
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&files);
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
