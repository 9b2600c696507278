add_executable(reference
  main.cpp ../support/grid.cpp ../support/oracle.cpp ../../src/commands/generate.cpp)
# Where check.cmake looks for it, with any generator and wherever the product goes.
set_target_properties(reference PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
  RUNTIME_OUTPUT_DIRECTORY_RELEASE "${CMAKE_CURRENT_BINARY_DIR}")
