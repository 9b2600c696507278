# As a library, the slow files compile beside the generator. Xcode wants a source in each program.
add_library(reference_code OBJECT main.cpp ../support/oracle.cpp)
add_executable(reference ../support/grid.cpp)
target_link_libraries(reference PRIVATE minesweeper_generator reference_code)
if(MINGW)  # So that it needs no DLL beside it.
  target_link_options(reference PRIVATE -static)
endif()

# Where check.cmake looks for it. A multi-config generator would add the folder Release.
set_target_properties(reference PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY_RELEASE "${CMAKE_CURRENT_BINARY_DIR}")
