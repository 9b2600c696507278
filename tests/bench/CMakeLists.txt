add_executable(textbook EXCLUDE_FROM_ALL textbook.cpp)
add_executable(bench_runner EXCLUDE_FROM_ALL bench.cpp)

add_custom_target(bench
  COMMAND bench_runner $<TARGET_FILE:minesweeper> $<TARGET_FILE:lone> $<TARGET_FILE:textbook>
  DEPENDS minesweeper lone textbook
  USES_TERMINAL VERBATIM)
