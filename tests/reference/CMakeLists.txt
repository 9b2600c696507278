# As a library, the slow files compile beside the generator. Xcode wants a source in each program.
add_library(reference_code OBJECT main.cpp ../support/oracle.cpp)
add_executable(reference ../support/grid.cpp)
target_link_libraries(reference PRIVATE generator reference_code)
# Where check.cmake looks for it, with any generator and wherever the product goes.
set_target_properties(reference PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
                      RUNTIME_OUTPUT_DIRECTORY_RELEASE "${CMAKE_CURRENT_BINARY_DIR}")
