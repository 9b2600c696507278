# Judges your own solution: on the samples, and then on seeded random inputs that build/minesweeper
# answers. It stops at the first failure, and writes only under build/check. In the project's root:
#
#   cmake -DSOLUTION="./mine" -P tests/check.cmake
#   cmake -DSOLUTION="python3 mine.py" -DUVA=ON -P tests/check.cmake
cmake_minimum_required(VERSION 3.18)
include("${CMAKE_CURRENT_LIST_DIR}/cmake/reference.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cmake/report.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cmake/test_set.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cmake/tools.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cmake/verdict.cmake")

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(program "${root}/build/minesweeper")
set(scratch "${root}/build/check")
set(run "${scratch}/solution")
if(UVA)
  set(samples "${root}/samples/uva")
  set(other_samples "${root}/samples")
  set(other_start "^[0-9]+\n")  # A count.
  set(hint "This looks like the format of PROG0029. For that judge, leave out -DUVA=ON.")
else()
  set(samples "${root}/samples")
  set(other_samples "${root}/samples/uva")
  set(other_start "^[0-9]+ ")  # A size.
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

# Sets `result` if a failure was really one to start. A shell takes an executable source file for a
# script of its own, and "#!/usr/bin/env" exits with 127 when it finds no interpreter.
function(why_not_started command verdict result)
  list(GET command 0 path)
  if(EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
    read_bytes("${path}" start LIMIT 200)
  endif()
  string(REGEX REPLACE " 0a .*" "" first_line "${start}")
  if(first_line MATCHES "^23 21 .*0d$" AND verdict MATCHES "not started|code 127")
    set(${result} "its #! line ends in CRLF. Save it with LF line ends." PARENT_SCOPE)
  elseif(verdict STREQUAL "not started"
         OR (path MATCHES "\\.(c|cc|cpp|java|js|py)$" AND NOT first_line MATCHES "^23 21"))
    set(advice "Compile it first, or name its interpreter, as in -DSOLUTION=\"python3 mine.py\".")
    set(${result} "it is missing or not executable.\n ${advice}" PARENT_SCOPE)
  endif()
endfunction()

# Unlike message(), this leaves the line open.
function(print text)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo_append "${text}")
endfunction()

# Prints a dot for each test, up to one that fails. Only a failure sets the last two variables.
function(judge_all command tests seconds failed_test its_verdict)
  foreach(test IN LISTS tests)
    print(".")
    judge("${command}" "${test}" "${run}" ${seconds} verdict)
    if(NOT verdict STREQUAL "passed")
      set(${failed_test} "${test}" PARENT_SCOPE)
      set(${its_verdict} "${verdict}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  file(REMOVE "${run}.in" "${run}.out" "${run}.err")
endfunction()

# `result` becomes the verdict on a failed sample, with any reason to blame that sample instead.
function(doubt_sample sample verdict result)
  set(doubts "")
  read_input("${sample}.in" input)
  # Keep the count and sizes, up to any row with a digit. A first number of 0 is taken for a row.
  string(REGEX REPLACE "\n?([0-9]+) ([0-9]+)\n[^0-9]+\n" ";\\1;\\2;" without_rows "${input}")
  string(REGEX MATCH "^;?0*[1-9][0-9;]*;" numbers "${without_rows}")
  foreach(number IN LISTS numbers)
    if(number GREATER 100)  # The limit of a side on both judges, and of PROG0029's count.
      set(doubts "that sample is past the judge's limit of 100")
    endif()
  endforeach()

  judge("${program}" "${sample}" "${scratch}/reference" ${usual_seconds} our_verdict)
  # Anything else on stderr is a student's debug print, which may leave its line open.
  file(STRINGS "${scratch}/reference.err" warning REGEX "minesweeper: line [0-9]+: warning: ")
  if(warning OR NOT our_verdict STREQUAL "passed")
    set(suspects "Check the sample if you wrote it, and src/main.cpp if you changed it")
    list(APPEND doubts "build/minesweeper fails that sample too. ${suspects}")
  endif()

  list(JOIN doubts ", and " doubts)
  if(our_verdict STREQUAL "passed" AND input MATCHES "${other_start}")
    set(verdict "That sample has the other judge's format: move it to a new name in ${other_samples}.")
  elseif(doubts)
    string(APPEND verdict ", but ${doubts}.")
  endif()
  set(${result} "${verdict}" PARENT_SCOPE)
endfunction()

# On a failure, `result` becomes the end of the report.
function(check command sample_tests seconds result)
  set(verdict "passed")
  set(random_tests "")
  print("Checking ")
  judge_all("${command}" "${sample_tests}" ${seconds} failed_test verdict)
  if(verdict STREQUAL "passed")
    generate_tests("${program}" "${UVA}" "${scratch}" "${run}" random_tests)
    judge_all("${command}" "${random_tests}" ${seconds} failed_test verdict)
  endif()
  print("\n")

  why_not_started("${command}" "${verdict}" reason)
  if(verdict STREQUAL "passed" AND NOT random_tests)
    set(${result} "${missing_reference}" PARENT_SCOPE)
  elseif(verdict STREQUAL "passed")
    set(tests ${sample_tests} ${random_tests})
    list(LENGTH tests count)
    print("Passed all ${count} inputs.\n")
  elseif(reason)
    set(${result} "Cannot start '${SOLUTION}': ${reason}" PARENT_SCOPE)
  else()
    explain("${verdict}" "${failed_test}" "${UVA}" "${run}" ${seconds} last_line)
    if(failed_test STREQUAL "${samples}/statement")  # Else it has passed that one, the first.
      suits_other_judge("${command}" "${failed_test}" "${other_samples}/statement" "${run}"
                        ${seconds} suits_other)
    endif()
    if(suits_other)
      message(NOTICE "${hint}")
    endif()
    if(failed_test IN_LIST sample_tests)
      doubt_sample("${failed_test}" "${last_line}" last_line)
    endif()
    set(${result} "${last_line}" PARENT_SCOPE)
  endif()
endfunction()

if("${SOLUTION}" MATCHES "^ *$")
  set(failure "Name your solution, as in: cmake -DSOLUTION=\"./mine\" -P tests/check.cmake")
elseif(NOT EXISTS "${program}" AND NOT EXISTS "${program}.exe")
  set(failure "${program} is not built yet: run the README's first command in that project.")
else()
  file(LOCK "${scratch}" DIRECTORY)  # Two checks at once would share the files.
  list_samples("${samples}" sample_tests failure)
endif()
if(failure STREQUAL "")
  command_of("${SOLUTION}" command)
  set_up_tools("${command}" seconds)
  check("${command}" "${sample_tests}" ${seconds} failure)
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
