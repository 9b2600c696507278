# Finds tests and reads their answers. A test is the path of TEST.in and TEST.out, less the ending.
# Where a function cannot give its tests, it puts the reason in `obstacle`.

function(need_answer test obstacle)
  if(NOT EXISTS "${test}.out")
    set(${obstacle} "The sample ${test}.in has no .out file with its answer." PARENT_SCOPE)
  endif()
endfunction()

# The bytes of a stored answer in hex, as "2a0a". An editor may have saved it with CRLF or with no
# final newline; both are put right. Where "0d0a" straddles three bytes, the last of them is not
# ASCII, so the file still differs from any right output.
function(read_answer path result)
  file(READ "${path}" hex HEX)
  string(REPLACE "0d0a" "0a" hex "${hex}")
  if(NOT hex STREQUAL "" AND NOT hex MATCHES "0a$")
    string(APPEND hex "0a")
  endif()
  set(${result} "${hex}" PARENT_SCOPE)
endfunction()

# Whether the answer of `test` is laid out for the other judge.
function(is_misplaced test uva result)
  file(READ "${test}.out" start LIMIT 7)
  if((uva AND start MATCHES "^[*0-8]") OR (NOT uva AND start MATCHES "^Field #"))
    set(${result} TRUE PARENT_SCOPE)
  endif()
endfunction()

# A glob has no escape character, but "[*]" matches only a star.
function(escape_for_glob path result)
  string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${path}")
  set(${result} "${pattern}" PARENT_SCOPE)
endfunction()

# The samples of one folder, in the order that teaches most: the statement's, the rest from the
# smallest up, and the input with no field last.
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
    file(SIZE "${input}" rank)
    if(test MATCHES "/statement$")
      set(rank 0)
    elseif(test MATCHES "/zero-fields$")
      set(rank 999999999)
    endif()
    list(APPEND tests "${rank} ${test}")
  endforeach()
  list(SORT tests COMPARE NATURAL)
  list(TRANSFORM tests REPLACE "^[0-9]+ (.*)" "\\1")
  set(${obstacle} "${reason}" PARENT_SCOPE)
  set(${result} "${tests}" PARENT_SCOPE)
endfunction()
