# Asks the program of tests/reference for the random tests, and for the fault of a failed sample.
# It writes in `folder`. A `judge` is spoj or uva.
include("${CMAKE_CURRENT_LIST_DIR}/verdict.cmake")

# Its path, less any ".exe".
get_filename_component(reference "${CMAKE_CURRENT_LIST_DIR}/../../build/tests/reference/reference"
                       ABSOLUTE)

# `complaint` becomes what the reference finds wrong, or why it failed. "INPUT_FILE F" may follow.
function(run_reference arguments folder complaint)
  execute_process(COMMAND "${reference}" ${arguments} WORKING_DIRECTORY "${folder}" ${ARGN}
                  OUTPUT_VARIABLE text ERROR_VARIABLE error RESULT_VARIABLE status)
  if(NOT status STREQUAL "0")
    string(REGEX MATCH "^[^\n]+" error "${error}${status}")
    set(text "${reference} failed: ${error}")
  endif()
  set(${complaint} "${text}" PARENT_SCOPE)
endfunction()

# Twenty seeded inputs, then the largest legal one, with their answers.
function(generate_tests judge folder result obstacle)
  set(tests "")
  foreach(seed RANGE 1 21)
    set(name seed-${seed})
    set(options --seed ${seed})
    if(seed EQUAL 21)
      set(name largest)
      list(APPEND options --fields 100 --size 100x100)
    endif()
    if(judge STREQUAL "uva")
      string(PREPEND name uva-)
    endif()
    run_reference("${judge};write;${name};${options}" "${folder}" complaint)
    if(complaint)
      set(${obstacle} "No random input ran: ${complaint}" PARENT_SCOPE)
      return()
    endif()
    list(APPEND tests "${folder}/${name}")
  endforeach()
  set(${result} "${tests}" PARENT_SCOPE)
endfunction()

# `faults` becomes the list of what is wrong with a sample for that judge, and `right` whether it is
# well formed and has the right answer. The file `input` is its input as the solution got it.
function(examine_sample sample input judge folder faults right)
  file(REMOVE "${folder}/right.out")
  run_reference("${judge};examine" "${folder}" found INPUT_FILE "${input}")
  set(same FALSE)
  if(EXISTS "${folder}/right.out")
    output_is_right("${sample}" "${folder}/right" same)
    if(NOT same)
      list(APPEND found "that sample's answer is wrong: the right one is in ${folder}/right.out")
    endif()
  endif()
  set(${faults} "${found}" PARENT_SCOPE)
  set(${right} ${same} PARENT_SCOPE)
endfunction()
