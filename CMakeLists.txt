cmake_minimum_required(VERSION 3.18)
project(minesweeper VERSION 1.0.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmark" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

add_executable(minesweeper
  src/main.cpp
  src/commands/dispatch.cpp
  src/commands/lagoon.cpp
  src/commands/play/play.cpp
  src/commands/stats.cpp)
target_compile_definitions(minesweeper PRIVATE
  MINESWEEPER_COMMANDS "MINESWEEPER_VERSION=\"${PROJECT_VERSION}\"")
install(TARGETS minesweeper RUNTIME DESTINATION bin)

# On a judge's input, loading the shared C++ library takes longer than the work. Static linking
# fails on macOS and with sanitizers, so try it anew whenever the flags may have changed.
if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
  include(CheckCXXSourceRuns)
  unset(STATIC_LINK_WORKS CACHE)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  check_cxx_source_runs("int main() { try { throw 0; } catch (int status) { return status; } }"
                        STATIC_LINK_WORKS)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  if(STATIC_LINK_WORKS)
    target_link_options(minesweeper PRIVATE -static)
  endif()
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
