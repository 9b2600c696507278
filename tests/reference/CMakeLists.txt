# The helper of check.cmake. It needs neither GoogleTest nor src/main.cpp, and is not installed.
add_library(oracle OBJECT ../support/grid.cpp ../support/oracle.cpp sample.cpp)
add_executable(reference main.cpp)
target_link_libraries(reference PRIVATE generator oracle)
# Where check.cmake looks for it, with any generator and wherever the product goes.
set_target_properties(reference PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
  RUNTIME_OUTPUT_DIRECTORY_RELEASE "${CMAKE_CURRENT_BINARY_DIR}")
