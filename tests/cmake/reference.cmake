# Has the reference, build/minesweeper, make the random tests. A student may have edited or replaced
# its source, so it runs under a solution's limits, and what it makes must have the known SHA-256.
include("${CMAKE_CURRENT_LIST_DIR}/process.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tools.cmake")

# reference_test.cpp holds the files to the naive oracle. To sum them again, run a right solution's
# check for each judge, and then in bash, with "uva-" before both names for UVa:
#   (cd build/check && cat seed-{1..20}.{in,out} largest.{in,out} | sha256sum)
set(spoj_sum b50317b155a2c7e04ab6f0e5905e16b0b0917d153024e38a2ca65e626971d17e)
set(uva_sum 26bfc07f0d48d21ac27cced21a2182b4469404818e0874715827011fa33cf073)

# Has `program` write twenty seeded inputs, then the largest legal one, with answers, into `folder`.
# `result` is set only if they are the known ones. RUN.out and RUN.err are scratch files.
function(generate_tests program uva folder run result)
  set(prefix "")
  set(options "")
  set(known_sum ${spoj_sum})
  if(uva)
    set(prefix uva-)
    set(options --uva)
    set(known_sum ${uva_sum})
  endif()
  set(tests "")
  set(all_text "")
  file(WRITE "${folder}/empty" "")
  foreach(seed RANGE 1 21)
    set(test "${folder}/${prefix}seed-${seed}")
    if(seed EQUAL 21)
      set(test "${folder}/${prefix}largest")
      list(APPEND options --fields 100 --size 100x100)
    endif()
    set(command "${program}" generate --seed ${seed} ${options})
    set(input "${folder}/empty")
    foreach(output "${test}.in" "${test}.out")
      run_limited("${command}" "${CMAKE_CURRENT_SOURCE_DIR}" "${input}" "${run}" ${usual_seconds}
                  status)
      if(NOT status STREQUAL "0")
        return()
      endif()
      file(READ "${run}.out" text)  # CRLF becomes LF. What is kept is just what is summed.
      file(WRITE "${output}" "${text}")
      string(APPEND all_text "${text}")
      set(command "${program}")  # The second run answers the first.
      set(input "${output}")
    endforeach()
    list(APPEND tests "${test}")
  endforeach()
  string(SHA256 sum "${all_text}")
  if(sum STREQUAL known_sum)
    set(${result} "${tests}" PARENT_SCOPE)
  endif()
endfunction()

# Each line after the first starts with a space, so that an error's text is not wrapped.
string(JOIN "\n " missing_reference
  "Only the samples ran. Your solution passes them, but the random inputs need a build/minesweeper"
  "made from our src/main.cpp and src/commands/. This one gave missing or wrong inputs or answers."
  "If all of src/ is already ours, building again is enough. Else leave your work as it is, and:"
  "1. Clone or download our project as a new folder, ../original. Build it there; once is enough."
  "2. Back here, run your check as before, but end it with: -P ../original/tests/check.cmake"
  "That check runs the samples of ../original, and none that you have added here.")
