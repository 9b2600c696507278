# Copies of src/main.cpp after a student's edits, each made in one place. ci/source_test.cpp has
# what they must print. They depend on our exact text, so the default build leaves them out.
# The file is read when CMake configures, so after an edit run the README's test command.
file(READ "${PROJECT_SOURCE_DIR}/src/main.cpp" original)

function(edit before after)
  string(FIND "${text}" "${before}" first)
  string(FIND "${text}" "${before}" last REVERSE)
  if(first EQUAL -1 OR NOT first EQUAL last)
    string(APPEND text "\n#error Not exactly once in src/main.cpp: ${before}\n")
  else()
    string(REPLACE "${before}" "${after}" text "${text}")
  endif()
  set(text "${text}" PARENT_SCOPE)
endfunction()

function(add_copy target)
  set(stem "${CMAKE_CURRENT_BINARY_DIR}/${target}")
  file(WRITE "${stem}.txt" "${text}")
  configure_file("${stem}.txt" "${stem}.cpp" COPYONLY)  # If it differs.
  add_executable(${target} EXCLUDE_FROM_ALL "${stem}.cpp")
  set_target_properties(${target} PROPERTIES CXX_STANDARD 11 EXPORT_COMPILE_COMMANDS OFF)
endfunction()

set(text "${original}")
edit("mine = '*'" "mine = '#'")
edit("sides + corners" "sides + 0 * corners")  # With no warning of an unused variable.
edit("\"Field #\"" "\"Board \"")
edit("reader.finish();" "std::cout << \"Done\\n\"; reader.finish();")
add_copy(adapted)

set(text "${original}")
edit("? mine : digit" "? 'X' : digit")
edit("char('0' + count)" "count == 0 ? '.' : char('0' + count)")
edit("const int count" "if (column > 1) { line[length++] = ' '; } const int count")
edit("Index length = 0;" "Index length = 0; std::cout << row << \": \";")
add_copy(restyled)
