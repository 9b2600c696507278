// Runs the real executable, or the one that the environment variable MINESWEEPER names.
// Commands and the paths of paths.hpp are UTF-8. Windows would read them in its ANSI code page, so
// it gets wide strings, through u8path().
#pragma once

#include <filesystem>
#include <string>

#include "paths.hpp"  // The build generates it.

struct Result {
  int status = 0;
  std::string out;
  std::string err;
};

std::string bytes_of(const std::filesystem::path& path);

// The path as one word of a shell command.
std::string shell_quoted(std::filesystem::path path);

// A file that lasts as long as this object.
class TemporaryFile {
 public:
  explicit TemporaryFile(const std::string& bytes = "");
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  const std::filesystem::path& path() const { return path_; }
  std::string quoted_path() const { return shell_quoted(path_); }
  std::string text() const;

 private:
  std::filesystem::path path_;
};

// The executable's path, quoted for the shell.
std::string program();

// Runs a shell command. Redirections in it win over the ones that gather the result.
Result run_shell(const std::string& command, const std::string& input = "");

Result run(const std::string& input, const std::string& arguments = "");

// Empty if the results are equal, else the first difference: outputs may be megabytes long.
std::string difference(const Result& actual, const Result& expected);
