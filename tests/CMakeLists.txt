# src/main.cpp as a judge builds it: alone in a folder, as C++11, with no macro of ours.
add_executable(lone "${submission}")
# The same from a compiler that vectorises nothing. Under GCC 8.5 the file's pragma outranks these
# flags, so there it is only a second `lone`.
add_executable(scalar ../src/main.cpp)
target_compile_options(scalar PRIVATE
  "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-loop-vectorize;-fno-tree-slp-vectorize>"
  "$<$<CXX_COMPILER_ID:Clang,AppleClang>:-fno-vectorize;-fno-slp-vectorize>")
set_source_files_properties(../src/main.cpp PROPERTIES ${text_decides})
# A message about `lone` names a copy, in which a fix would be lost. So it is built second, when any
# error has stopped the build, and -w keeps it from repeating the warnings.
add_dependencies(lone scalar)
target_compile_options(lone PRIVATE -w)
get_target_property(built_first minesweeper MANUALLY_ADDED_DEPENDENCIES)
foreach(target lone scalar)
  set_target_properties(${target} PROPERTIES CXX_STANDARD 11 EXPORT_COMPILE_COMMANDS OFF)
  add_dependencies(${target} ${built_first})  # For the same reasons as minesweeper.
  if(NOT MSVC)  # MSVC refuses -O2 beside the run-time checks of a Debug build.
    target_compile_options(${target} PRIVATE -O2)
  endif()
endforeach()

include(cmake/adapted.cmake)

if(POLICY CMP0110)
  cmake_policy(SET CMP0110 NEW)  # The name of a test may have a space in it.
endif()
include(cmake/samples.cmake)

if(NOT CMAKE_CONFIGURATION_TYPES)
  add_test(NAME default-build-is-release
           COMMAND "${CMAKE_COMMAND}" "-DGENERATOR=${CMAKE_GENERATOR}"
                   "-DCOMPILER=${CMAKE_CXX_COMPILER}"
                   "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/configured"
                   -P "${CMAKE_CURRENT_SOURCE_DIR}/cmake/build_type.cmake")
endif()

# GCC 8 keeps std::filesystem in a library of its own.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 9)
  link_libraries(stdc++fs)
endif()

add_library(support STATIC
  support/grid.cpp
  support/oracle.cpp
  support/program.cpp
  support/referee.cpp
  support/regions.cpp)
# A header, because CMake drops a compile definition that has a '#' in it.
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated/$<CONFIG>")
file(GENERATE OUTPUT "${generated}/paths.hpp" CONTENT "#pragma once
#define ADAPTED_PATH \"$<TARGET_FILE:adapted>\"
#define CMAKE_PATH \"${CMAKE_COMMAND}\"
#define CTEST_PATH \"${CMAKE_CTEST_COMMAND}\"
#define PROGRAM_PATH \"$<TARGET_FILE:minesweeper>\"
#define REFERENCE_PATH \"$<TARGET_FILE:reference>\"
#define RESTYLED_PATH \"$<TARGET_FILE:restyled>\"
#define SAMPLES_PATH \"${PROJECT_SOURCE_DIR}/samples\"
#define SUBMISSION_PATH \"${PROJECT_SOURCE_DIR}/src/main.cpp\"
#define SUITES_PATH \"$<$<TARGET_EXISTS:suites>:$<TARGET_FILE:suites>>\"\n")
target_include_directories(support PUBLIC "${generated}")
if(MSVC)  # It would read paths.hpp in the ANSI code page.
  target_compile_options(support PUBLIC /utf-8)
endif()

if(UNIX)
  add_subdirectory(bench)
endif()

# Optimising GoogleTest and the assertions takes far longer than running them.
set(unoptimised $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

include(cmake/failing_test.cmake)
include(cmake/googletest.cmake)
if(NOT TARGET GTest::gtest_main)
  set(reason "GoogleTest is not installed and cannot be fetched. Install it and run cmake again.")
  message(WARNING "${reason} The program builds without it.")
  add_failing_test(googletest-is-missing "${reason}")
  return()
endif()

add_executable(suites
  bad_input_test.cpp
  command_line_test.cpp
  counts_test.cpp
  generate_test.cpp
  input_forms_test.cpp
  lagoon_test.cpp
  play_test.cpp
  sample_fault_test.cpp
  stats_test.cpp
  submission_test.cpp
  support/main.cpp)
if(UNIX)
  target_sources(suites PRIVATE check_test.cpp check_usage_test.cpp memory_test.cpp
                                out_of_date_test.cpp own_sample_test.cpp reference_test.cpp
                                sample_runner_test.cpp screenful_test.cpp streams_test.cpp
                                support/live_program.cpp)
else()
  add_test(NAME Streams.NeedPosix COMMAND suites)
  set_tests_properties(Streams.NeedPosix PROPERTIES DISABLED ON)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_sources(suites PRIVATE write_fault_test.cpp)
endif()
target_link_libraries(suites PRIVATE support GTest::gtest)
target_compile_definitions(suites PRIVATE "PROJECT_VERSION=\"${PROJECT_VERSION}\"")
target_compile_options(suites PRIVATE ${unoptimised})
target_precompile_headers(suites PRIVATE <gtest/gtest.h> <filesystem> <random>)
add_dependencies(suites minesweeper)

include(GoogleTest)
# macOS can take more than the default 5 seconds to start a new program, and then no test would run.
gtest_discover_tests(suites DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 120)
add_test(NAME scalar/Counts COMMAND suites --gtest_filter=Counts.*)
set_tests_properties(scalar/Counts PROPERTIES ENVIRONMENT "MINESWEEPER=$<TARGET_FILE:scalar>")

if(UNIX)
  add_subdirectory(ci)
endif()
