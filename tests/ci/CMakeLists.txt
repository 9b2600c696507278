# Tests that .ci/run builds and runs, and ctest does not: a user may have edited src/main.cpp or
# added samples, and need not have Ninja, gdb, Valgrind or the sanitizers.
add_executable(ci_suites EXCLUDE_FROM_ALL
  build_test.cpp samples_test.cpp source_test.cpp student.cpp tools_test.cpp)
target_link_libraries(ci_suites PRIVATE support GTest::gtest_main)
target_compile_options(ci_suites PRIVATE ${unoptimised})
add_dependencies(ci_suites adapted minesweeper restyled)
