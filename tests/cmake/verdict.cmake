# Judges one run of a student's solution.
# The input and its answer are TEST.in and TEST.out. Its streams are RUN.in, RUN.out and RUN.err.
include("${CMAKE_CURRENT_LIST_DIR}/process.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/test_set.cmake")

# Enough of an output to hold the right answer with CRLF and plenty of stray white space.
function(bytes_worth_reading test result)
  file(SIZE "${test}.out" size)
  math(EXPR limit "4 * ${size} + 1000")
  set(${result} ${limit} PARENT_SCOPE)
endfunction()

# In plain hex, as read_bytes() is too slow for every input.
function(output_is_right test run result)
  bytes_worth_reading("${test}" limit)
  read_answer("${test}.out" expected)
  file(READ "${run}.out" found LIMIT ${limit} HEX)
  string(REPLACE "0d0a" "0a" found "${found}")
  string(COMPARE EQUAL "${found}" "${expected}" right)
  set(${result} ${right} PARENT_SCOPE)
endfunction()

# `result` becomes "passed", "not started", "output limit" or a judge's verdict.
function(judge command test run seconds result)
  read_input("${test}.in" input)
  file(WRITE "${run}.in" "${input}")
  run_limited("${command}" "${CMAKE_CURRENT_SOURCE_DIR}" "${run}.in" "${run}" ${seconds} status
              cut_stream)
  output_is_right("${test}" "${run}" right)
  if(status MATCHES "limit$|^not started$")
    set(verdict "${status}")
  elseif(status MATCHES "^-?[1-9]")
    set(verdict "runtime error (exit code ${status})")
  elseif(NOT status STREQUAL "0")
    set(verdict "runtime error (${status})")
  elseif(right)
    set(verdict "passed")
  else()
    set(verdict "wrong answer")
  endif()
  set(${result} "${verdict}" PARENT_SCOPE)
endfunction()

# Whether a solution that has just failed `ours`, in `run`, seems to be for the other judge: it
# starts unlike our answer, and has UVa's header or passes `theirs`. Both are statements' samples.
function(suits_other_judge command ours theirs run seconds result)
  file(READ "${run}.out" start LIMIT 4 HEX)
  read_answer("${ours}.out" our_answer)
  string(SUBSTRING "${our_answer}" 0 8 our_start)  # Two hex digits to a byte.
  if(start STREQUAL our_start)
    return()
  endif()
  string(HEX "Fiel" header_start)
  if(NOT start STREQUAL header_start)
    math(EXPR brief "${seconds} / 10")
    judge("${command}" "${theirs}" "${run}-hint" ${brief} on_theirs)
    file(REMOVE "${run}-hint.in" "${run}-hint.out" "${run}-hint.err")
  endif()
  if(start STREQUAL header_start OR on_theirs STREQUAL "passed")
    set(${result} TRUE PARENT_SCOPE)
  endif()
endfunction()
