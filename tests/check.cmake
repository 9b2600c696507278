# Judges your own solution: on the samples, smallest first, and then on seeded random inputs that
# build/minesweeper answers. It stops at the first failure, and writes only under build/check.
#
#   cmake -DSOLUTION=./mine -P tests/check.cmake
#   cmake -DSOLUTION="python3 mine.py" -DUVA=ON -P tests/check.cmake
cmake_minimum_required(VERSION 3.18)
include("${CMAKE_CURRENT_LIST_DIR}/cmake/test_set.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cmake/verdict.cmake")

set(seconds 10)  # The limit of PROG0029.
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(program "${root}/build/minesweeper")
set(scratch "${root}/build/check")
set(run "${scratch}/solution")
if(UVA)
  set(samples "${root}/samples/uva")
  set(other_samples "${root}/samples")
  set(hint "This looks like the format of PROG0029. For that judge, leave out -DUVA=ON.")
else()
  set(samples "${root}/samples")
  set(other_samples "${root}/samples/uva")
  set(hint "This looks like the format of UVa 10189. For that judge, put -DUVA=ON before -P.")
endif()

# The path of a file is one word, whatever spaces it has. Anything else is split as a shell would.
function(command_of solution result)
  get_filename_component(path "${solution}" ABSOLUTE)
  if((EXISTS "${path}" AND NOT IS_DIRECTORY "${path}") OR EXISTS "${path}.exe")
    set(words "${path}")
  else()
    separate_arguments(words NATIVE_COMMAND "${solution}")
  endif()
  set(${result} "${words}" PARENT_SCOPE)
endfunction()

# Unlike message(), this leaves the line open.
function(print text)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo_append "${text}")
endfunction()

# Prints a dot for each test. On a failure, `result` becomes the last line of the report.
function(judge_all command tests result)
  print("Checking ")
  foreach(test IN LISTS tests)
    print(".")
    judge("${command}" "${test}" "${run}" ${seconds} verdict)
    if(NOT verdict STREQUAL "passed")
      set(failed_test "${test}")
      break()
    endif()
  endforeach()
  print("\n")

  if(verdict STREQUAL "passed")
    list(LENGTH tests count)
    print("Passed all ${count} inputs.\n")
  elseif(verdict STREQUAL "not started")
    set(${result} "Cannot start '${SOLUTION}': it is missing or not executable." PARENT_SCOPE)
  else()
    explain("${verdict}" "${failed_test}" "${run}")
    suits_other_judge("${command}" "${samples}/statement" "${other_samples}/statement" "${run}"
                      suits_other)
    if(suits_other)
      message(NOTICE "${hint}")
    endif()
    set(${result} "${verdict}" PARENT_SCOPE)
  endif()
  file(REMOVE "${run}.out" "${run}.err")
endfunction()

set(failure "")
if("${SOLUTION}" MATCHES "^ *$")
  set(failure "Name your solution, as in: cmake -DSOLUTION=./mine -P tests/check.cmake")
elseif(NOT EXISTS "${program}" AND NOT EXISTS "${program}.exe")
  set(failure "build/minesweeper is not built yet: run the first command of the README.")
else()
  file(LOCK "${scratch}" DIRECTORY)  # Two checks at once would share the files.
  list_samples("${samples}" sample_tests failure)
  generate_tests("${program}" "${UVA}" "${scratch}" random_tests failure)
endif()
if(failure STREQUAL "")
  command_of("${SOLUTION}" command)
  judge_all("${command}" "${sample_tests};${random_tests}" failure)
endif()

# Before 3.29, only an error gives an exit code. Outside a function it has no call stack, and after
# a space it is not wrapped.
if(failure STREQUAL "")
  return()
elseif(CMAKE_VERSION VERSION_LESS 3.29)
  message(FATAL_ERROR " ${failure}")
endif()
message(NOTICE "${failure}")
cmake_language(EXIT 1)
