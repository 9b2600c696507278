# Picks from a solution's stderr the lines, 19 at most, that tell why it failed.
include("${CMAKE_CURRENT_LIST_DIR}/difference.cmake")

# As file(READ), but a NUL, at which patterns and messages would stop, becomes "\x00".
function(read_text path result)
  read_bytes("${path}" bytes ${ARGN})
  string(REPLACE "0d 0a " "0a " bytes "${bytes}")
  text_of("${bytes}" "00" text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(cut_long_lines text result)
  string(REPEAT "[^\n]" 100 hundred_bytes)
  string(REGEX REPLACE "(${hundred_bytes})[^\n]+(${hundred_bytes})" "\\1...\\2" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Python gives the cause of a crash last. Node and Java give it above a long trace.
function(read_both_ends path result)
  file(SIZE "${path}" size)
  math(EXPR offset "${size} - 4000")
  if(offset GREATER 4000)  # The patterns would take many seconds over all of it.
    read_text("${path}" text LIMIT 4000)
    read_text("${path}" end OFFSET ${offset})
    string(APPEND text "...${end}")
  else()
    read_text("${path}" text)
  endif()
  string(REGEX REPLACE "\n+$" "" text "${text}")
  string(REPEAT "[^\n]*\n" 15 fifteen_lines)
  string(REPEAT "\n[^\n]*" 3 three_lines)
  string(REGEX REPLACE "^(${fifteen_lines}).*\n.*(${three_lines})$" "\\1...\\2" text "${text}")
  cut_long_lines("${text}" text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The finding whose first words are `start`, after as many of the lines before it as fit.
function(read_finding path start result)
  file(READ "${path}" hex HEX)
  string(HEX "${start}" start)
  string(FIND "${hex}" "${start}" digits)
  math(EXPR offset "${digits} / 2")
  file(READ "${path}" finding OFFSET ${offset} LIMIT 500000)  # A template's frame takes kilobytes.
  # Of a sanitizer's frames in libraries, keep the last of each run. Valgrind prints only twelve.
  set(library "/include/c\\+\\+/|/libsanitizer/|\\.so\\.[0-9]| __libc_| _start ")
  string(REGEX REPLACE "(\n +#[^\n]*(${library})[^\n]*)+" "\\1" finding "${finding}")
  string(REGEX REPLACE "(\nShadow bytes|(\n==[0-9]+== )+Exit program).*" "" finding "${finding}")
  string(REPEAT "\n?[^\n]*" 15 fifteen_lines)
  string(REGEX MATCH "^${fifteen_lines}" finding "${finding}")
  cut_long_lines("${finding}" finding)

  set(from 0)
  if(offset GREATER 4000)
    math(EXPR from "${offset} - 4000")
  endif()
  math(EXPR length "${offset} - ${from}")
  read_text("${path}" before OFFSET ${from} LIMIT ${length})
  cut_long_lines("${before}" before)  # Apart, as its last line may run into the finding's first.
  string(REGEX REPLACE "(AddressSanitizer:DEADLYSIGNAL\n)?=====+\n$" "" before "${before}")
  string(REGEX REPLACE "\n+$" "" text "${before}${finding}")
  string(REPEAT "\n[^\n]*" 18 eighteen_lines)
  string(REGEX REPLACE "^.*(${eighteen_lines})$" "...\\1" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# A finding is a fault that a sanitizer or Valgrind reports. Valgrind's leaks start with a number.
function(excerpt_of_stderr path result has_finding)
  set(valgrind "Invalid|Conditional|Use of|Syscall|Mismatched|Source|Argument|Jump|Stack|Process")
  set(start "==[0-9]+==ERROR: |:[0-9]+: runtime error: |==[0-9]+== (${valgrind})")
  file(STRINGS "${path}" line LIMIT_COUNT 1 LENGTH_MINIMUM 20 REGEX "${start}")
  if(line MATCHES "${start}")
    read_finding("${path}" "${CMAKE_MATCH_0}" text)
    set(${has_finding} TRUE PARENT_SCOPE)
  else()
    read_both_ends("${path}" text)
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()
