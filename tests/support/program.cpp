#include "program.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

#include "grid.hpp"

#ifndef _WIN32
#include <sys/wait.h>
#endif

std::string bytes_of(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

std::string shell_quoted(std::filesystem::path path) {
  const auto utf8 = path.make_preferred().u8string();  // From C++20 on, it is no std::string.
  const std::string text(utf8.begin(), utf8.end());
#ifdef _WIN32
  return '"' + text + '"';
#else
  return "'" + replace_all(text, '\'', R"('\'')") + "'";
#endif
}

TemporaryFile::TemporaryFile(const std::string& bytes) {
  static std::random_device random;
  const auto ticks = std::chrono::system_clock::now().time_since_epoch().count();  // For old MinGW.
  const std::string name = "minesweeper-" + std::to_string(random()) + '-' + std::to_string(ticks);
  path_ = std::filesystem::temp_directory_path() / name;
  std::ofstream(path_, std::ios::binary) << bytes;
}

TemporaryFile::~TemporaryFile() {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
}

std::string TemporaryFile::text() const {
  std::ostringstream text;
  text << std::ifstream(path_).rdbuf();
  return text.str();
}

std::string program() {
#ifdef _WIN32
  const wchar_t* other = _wgetenv(L"MINESWEEPER");
#else
  const char* other = std::getenv("MINESWEEPER");
#endif
  return shell_quoted(other ? other : std::filesystem::u8path(PROGRAM_PATH));
}

Result run_shell(const std::string& command, const std::string& input) {
  const TemporaryFile in(input);
  const TemporaryFile out;
  const TemporaryFile err;
  const std::string files =
      " <" + in.quoted_path() + " >" + out.quoted_path() + " 2>" + err.quoted_path();
#ifdef _WIN32
  const int status = _wsystem(std::filesystem::u8path('"' + command + files + '"').c_str());
#else
  const int wait_status = std::system(("(" + command + ")" + files).c_str());
  const int status = WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : -1;
#endif
  return {status, out.text(), err.text()};
}

Result run(const std::string& input, const std::string& arguments) {
  return run_shell(program() + ' ' + arguments, input);
}

static std::string start_of(const std::string& text, std::size_t most) {
  return replace_all(text.substr(0, most), '\n', "\\n") + (text.size() > most ? "..." : "");
}

std::string difference(const Result& actual, const Result& expected) {
  if (actual.status != expected.status || actual.err != expected.err) {
    return "exit " + std::to_string(actual.status) + " with [" + start_of(actual.err, 200) +
           "], expected exit " + std::to_string(expected.status) + " with [" +
           start_of(expected.err, 200) + "]";
  }
  if (actual.out == expected.out) return "";
  const std::string& out = actual.out;
  const auto at = std::mismatch(out.begin(), out.end(), expected.out.begin(), expected.out.end());
  const auto from = static_cast<std::size_t>(at.first - out.begin());
  return "output line " + std::to_string(1 + std::count(out.begin(), at.first, '\n')) +
         " goes on [" + start_of(out.substr(from), 40) + "], expected [" +
         start_of(expected.out.substr(from), 40) + "]";
}
