# Finds tests and reads their answers. A test is the path of TEST.in and TEST.out, less the ending.
# Where a function cannot give its tests, it puts the reason in `obstacle`.

function(need_usable_sample test obstacle)
  if(NOT EXISTS "${test}.out")
    set(${obstacle} "The sample ${test}.in has no .out file with its answer." PARENT_SCOPE)
    return()
  endif()
  set(endings out)
  if(NOT EXISTS "${test}.err")  # The input of an error may be UTF-16 on purpose.
    list(APPEND endings in)
  endif()
  foreach(ending IN LISTS endings)
    file(READ "${test}.${ending}" mark LIMIT 2 HEX)
    if(mark MATCHES "fffe|feff")  # As Windows PowerShell's ">" writes.
      set(${obstacle} "The file ${test}.${ending} is UTF-16: save it as UTF-8." PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# A stored input as a judge lays it out: a word to a line, but for the two numbers of a size.
function(read_input path result)
  file(READ "${path}" text)
  string(ASCII 239 187 191 byte_order_mark)
  string(ASCII 26 dos_end_of_file)
  string(REPLACE "${byte_order_mark}" " " text "${text}")
  string(REGEX REPLACE "[ \t\r\n${dos_end_of_file}]+" "\n" text "\n${text}\n")
  string(REGEX REPLACE "([0-9])\n([0-9]+\n[*.])" "\\1 \\2" text "${text}")
  string(REPLACE "\n0\n0\n" "\n0 0\n" text "${text}")
  if(text MATCHES "^\n[0-9]+ " AND NOT text MATCHES "\n0 0\n")  # UVa never leaves out its end.
    string(APPEND text "0 0\n")
  endif()
  string(SUBSTRING "${text}" 1 -1 text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The bytes of a stored answer in hex, as "2a0a". It may have been saved with a byte order mark,
# CRLF, no final newline or blank lines at its end; all are put right. Where "0d0a" straddles three
# bytes, the last of them is not ASCII, so the file still differs from any right output.
function(read_answer path result)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "^efbbbf(.*)" "\\1" hex "${hex}")
  string(REPLACE "0d0a" "0a" hex "0a${hex}0a")  # With a line end before it, any line can be blank.
  string(REGEX REPLACE "0a(09|0a|20)*$" "0a" hex "${hex}")
  string(SUBSTRING "${hex}" 2 -1 hex)
  set(${result} "${hex}" PARENT_SCOPE)
endfunction()

# A glob has no escape character, but "[*]" matches only a star.
function(escape_for_glob path result)
  string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${path}")
  set(${result} "${pattern}" PARENT_SCOPE)
endfunction()

# The samples of `folder`, as paths from there. `glob` is GLOB or GLOB_RECURSE, and its options may
# follow. A dotfile is no sample, nor is a file in a dot folder: macOS and editors leave copies so.
function(find_samples glob folder result)
  escape_for_glob("${folder}" pattern)
  file(${glob} names ${ARGN} RELATIVE "${folder}" "${pattern}/*.in")
  list(FILTER names INCLUDE REGEX "\\.in$")  # On Windows and macOS, a glob ignores case.
  list(FILTER names EXCLUDE REGEX "(^|/)\\.")
  list(TRANSFORM names REPLACE "\\.in$" "")
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

# One line that names the files of `folder` that are part of no sample, or nothing if none is. The
# names are kept as "/a/b/", since a list would take a '[' in one of them for a quote.
function(name_stray_files folder result)
  escape_for_glob("${folder}" pattern)
  file(GLOB names LIST_DIRECTORIES false RELATIVE "${folder}" "${pattern}/[!.]*")
  string(REPLACE ";" "/" names "/${names}/")
  while(names MATCHES "/([^/]+)\\.in/")
    foreach(ending IN ITEMS "in" "out" "err" "args")
      string(REPLACE "/${CMAKE_MATCH_1}.${ending}/" "/" names "${names}")
    endforeach()
  endwhile()
  string(REPEAT "/[^/]+" 10 ten_names)
  string(REGEX REPLACE "^(${ten_names})/.+" "\\1/and more/" names "${names}")
  if(names MATCHES "^/(.+)/$")
    string(REPLACE "/" ", " names "${CMAKE_MATCH_1}")
    set(${result} "Not run, as a sample is NAME.in with NAME.out: ${names}\n" PARENT_SCOPE)
  endif()
endfunction()

# The samples of one folder, in the order that teaches most: the statement's, the rest from the
# smallest up, and the input with no field last.
function(list_samples folder result obstacle)
  find_samples(GLOB "${folder}" names)
  set(reason "")
  if(names STREQUAL "")
    set(reason "There are no samples in ${folder}.")
  endif()
  set(tests "")
  foreach(name IN LISTS names)
    set(test "${folder}/${name}")
    need_usable_sample("${test}" reason)
    file(SIZE "${test}.in" rank)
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
