# Finds and makes tests. A test is the path of TEST.in and TEST.out, less the ending.
# Where a function cannot give its tests, it puts the reason in `obstacle`.

function(need_answer test obstacle)
  if(NOT EXISTS "${test}.out")
    set(${obstacle} "The sample ${test}.in has no .out file with its answer." PARENT_SCOPE)
  endif()
endfunction()

# A glob has no escape character, but "[*]" matches only a star.
function(escape_for_glob path result)
  string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${path}")
  set(${result} "${pattern}" PARENT_SCOPE)
endfunction()

# The samples of one folder, smallest first.
function(list_samples folder result obstacle)
  escape_for_glob("${folder}" pattern)
  file(GLOB inputs "${pattern}/*.in")
  set(reason "")
  if(NOT inputs)
    set(reason "There are no samples in ${folder}.")
  endif()
  set(tests "")
  foreach(input IN LISTS inputs)
    string(REGEX REPLACE "\\.in$" "" test "${input}")
    need_answer("${test}" reason)
    file(SIZE "${input}" size)
    list(APPEND tests "${size} ${test}")
  endforeach()
  list(SORT tests COMPARE NATURAL)
  list(TRANSFORM tests REPLACE "^[0-9]+ (.*)" "\\1")
  set(${obstacle} "${reason}" PARENT_SCOPE)
  set(${result} "${tests}" PARENT_SCOPE)
endfunction()

# Has `program` write twenty seeded inputs and their answers into `folder`.
function(generate_tests program uva folder result obstacle)
  set(name seed)
  set(options "")
  if(uva)
    set(name uva-seed)
    set(options --uva)
  endif()
  set(tests "")
  foreach(seed RANGE 1 20)
    set(test "${folder}/${name}-${seed}")
    execute_process(COMMAND "${program}" generate --seed ${seed} ${options}
                    OUTPUT_FILE "${test}.in" ERROR_QUIET RESULT_VARIABLE generated)
    execute_process(COMMAND "${program}" INPUT_FILE "${test}.in"
                    OUTPUT_FILE "${test}.out" ERROR_QUIET RESULT_VARIABLE answered)
    if(NOT generated STREQUAL "0" OR NOT answered STREQUAL "0")
      set(${obstacle} "${program} cannot write ${test}.in and its answer." PARENT_SCOPE)
      return()
    endif()
    list(APPEND tests "${test}")
  endforeach()
  set(${result} "${tests}" PARENT_SCOPE)
endfunction()
