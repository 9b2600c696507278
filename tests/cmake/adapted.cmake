# The target `adapted` is src/main.cpp after a student's edits, each made in one place.
# submission_test.cpp has what it must print. The file is read anew whenever `lone` copies it.
file(READ "${PROJECT_SOURCE_DIR}/src/main.cpp" text)
string(REPLACE "mine = '*'" "mine = '#'" text "${text}")
string(REPLACE "sides + corners" "sides + 0 * corners" text "${text}")
string(REPLACE "\"Field #\"" "\"Board \"" text "${text}")
string(REPLACE "reader.finish();" "std::cout << \"Done\\n\"; reader.finish();" text "${text}")

file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/adapted.txt" "${text}")
configure_file("${CMAKE_CURRENT_BINARY_DIR}/adapted.txt" adapted.cpp COPYONLY)  # If it differs.
add_executable(adapted "${CMAKE_CURRENT_BINARY_DIR}/adapted.cpp")
set_target_properties(adapted PROPERTIES CXX_STANDARD 11 EXPORT_COMPILE_COMMANDS OFF)
