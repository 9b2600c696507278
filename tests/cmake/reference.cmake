# Has the reference, build/minesweeper, make the random tests. A student may have edited or replaced
# its source, so it is trusted only for what it does, and runs under a solution's limits.
include("${CMAKE_CURRENT_LIST_DIR}/process.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tools.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/verdict.cmake")

# If the list `command` does not end well on the file `input`, the file `output` is left empty.
function(run_reference command input output run)
  run_limited("${command}" "${CMAKE_CURRENT_SOURCE_DIR}" "${input}" "${run}" ${usual_seconds}
              status)
  file(RENAME "${run}.out" "${output}")
  if(NOT status STREQUAL "0")
    file(WRITE "${output}" "")
  endif()
endfunction()

# Has `program` write twenty seeded inputs, then the largest legal one, with answers, into `folder`.
# If it cannot, or fails one of the `samples`, there are no tests and `fault` says why.
# RUN.out and RUN.err are scratch files.
function(generate_tests program samples uva folder run result fault)
  foreach(sample IN LISTS samples)
    judge("${program}" "${sample}" "${run}" ${usual_seconds} verdict)
    if(NOT verdict STREQUAL "passed")
      set(${fault} "fails ${sample}.in (if you wrote that sample, check it first)" PARENT_SCOPE)
      return()
    endif()
  endforeach()

  set(prefix "")
  set(options "")
  if(uva)
    set(prefix uva-)
    set(options --uva)
  endif()
  set(tests "")
  file(WRITE "${folder}/empty" "")
  foreach(seed RANGE 1 21)
    set(test "${folder}/${prefix}seed-${seed}")
    if(seed EQUAL 21)
      set(test "${folder}/${prefix}largest")
      list(APPEND options --fields 100 --size 100x100)
    endif()
    set(generate "${program}" generate --seed ${seed} ${options})
    run_reference("${generate}" "${folder}/empty" "${test}.in" "${run}")
    file(READ "${test}.in" start LIMIT 30)
    if(NOT start MATCHES "^([0-9]+\r?\n)?[0-9]+ [0-9]+\r?\n[*.]")
      set(${fault} "generates no input" PARENT_SCOPE)
      return()
    endif()
    run_reference("${program}" "${test}.in" "${test}.out" "${run}")
    file(SIZE "${test}.out" size)
    if(size EQUAL 0)
      set(${fault} "cannot answer ${test}.in within the limits" PARENT_SCOPE)
      return()
    endif()
    list(APPEND tests "${test}")
  endforeach()
  set(${result} "${tests}" PARENT_SCOPE)
endfunction()

# Each line after the first starts with a space, so that an error's text is not wrapped.
function(explain_missing_reference fault result)
  string(JOIN "\n " text
    "Only the samples ran. Your solution passes them, but the random inputs need a"
    "build/minesweeper made from our src/main.cpp. This one ${fault}."
    "To get ours back and keep your work:"
    "1. Copy src/main.cpp to a new name, such as my-main.cpp."
    "2. Run: git checkout HEAD -- src/main.cpp"
    "   If you have committed yours, or have no git, paste in the text from a new download."
    "3. Build again. To check your copy, compile it alone and name that program in -DSOLUTION.")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()
