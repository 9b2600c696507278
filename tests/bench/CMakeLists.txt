add_executable(textbook EXCLUDE_FROM_ALL textbook.cpp)
add_executable(bench_runner EXCLUDE_FROM_ALL bench.cpp)
foreach(tool cat sed tr)
  string(TOUPPER "${tool}_PATH" path)
  find_program(${path} ${tool})
  target_compile_definitions(bench_runner PRIVATE "${path}=\"${${path}}\"")
endforeach()

if(CMAKE_CURRENT_BINARY_DIR MATCHES "#"
   AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.20 AND CMAKE_VERSION VERSION_LESS 3.30)
  return()  # These releases refuse a custom target in such a folder.
endif()
add_custom_target(bench
  COMMAND bench_runner $<TARGET_FILE:minesweeper> $<TARGET_FILE:lone> $<TARGET_FILE:textbook>
  DEPENDS minesweeper lone textbook
  USES_TERMINAL VERBATIM)
