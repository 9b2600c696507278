# As a library, the slow files compile beside the generator. Xcode wants a source in each program.
add_library(minesweeper_reference_code OBJECT main.cpp ../support/oracle.cpp)
add_executable(minesweeper_reference ../support/grid.cpp)
target_link_libraries(minesweeper_reference
                      PRIVATE minesweeper_generator minesweeper_reference_code)
if(MINGW)  # So that it needs no DLL beside it.
  target_link_options(minesweeper_reference PRIVATE -static)
endif()

# Where check.cmake looks for it. A multi-config generator would add the folder Release.
set_target_properties(minesweeper_reference PROPERTIES OUTPUT_NAME reference
                      RUNTIME_OUTPUT_DIRECTORY_RELEASE "${CMAKE_CURRENT_BINARY_DIR}")
