# Feeds samples/SAMPLE.in to PROGRAM and compares the bytes that come out:
#
#   cmake -DPROGRAM=path -DSAMPLE=invalid/short-row -DSCRATCH=folder [-DREFERENCE=path] [-DCRLF=ON]
#         -P run_sample.cmake
#
# SAMPLE.out is the expected stdout and SAMPLE.err the expected stderr (none if absent). The exit
# code is 1 in a folder named invalid, else 0. A sample under commands/NAME/ runs that command, with
# the options in SAMPLE.args. CRLF says that PROGRAM ends its lines as Windows does.
# A file or folder whose name starts with a dot is never taken for a sample.
#
# REFERENCE, the helper of check.cmake, examines a sample of a judge: one directly in samples/ or
# samples/uva/, with no options and no SAMPLE.err. A failure then names the sample's first mistake,
# and a well-formed input is laid out as that judge sends it, whatever its answer. Every other goes
# as it is saved, so that a message about it has the true line and cause. UVa's layout always ends
# in "0 0". A solution for another judge that does not know that line fails here, so keep such a
# judge's samples in a folder of their own, such as samples/other/.
cmake_minimum_required(VERSION 3.18)
include("${CMAKE_CURRENT_LIST_DIR}/difference.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/excerpt.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/process.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/reference.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/report.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/test_set.cmake")

get_filename_component(stem "${CMAKE_CURRENT_LIST_DIR}/../../samples/${SAMPLE}" ABSOLUTE)
need_usable_sample("${stem}" obstacle)
if(obstacle)
  message(FATAL_ERROR " ${obstacle}")
endif()
get_filename_component(folder "${stem}" DIRECTORY)
set(actual "${SCRATCH}/${SAMPLE}")
set(arguments "")
if(EXISTS "${stem}.args")
  file(READ "${stem}.args" arguments)
  separate_arguments(arguments UNIX_COMMAND "${arguments}")
endif()

# The program may write files, so it runs in an empty folder, with copies of those that SAMPLE.args
# names. That folder is a level deeper for each ".." there, so every copy stays in SAMPLE.run.
string(REGEX MATCHALL "\\.\\." steps_up "${arguments}")
list(LENGTH steps_up depth)
string(REPEAT "down/" ${depth} steps_down)
set(run_folder "${actual}.run/${steps_down}${SAMPLE}")
file(REMOVE_RECURSE "${actual}.run")
file(MAKE_DIRECTORY "${run_folder}")
foreach(word IN LISTS arguments)
  string(REGEX REPLACE "^--[^=]*=(.*)" "\\1" name "${word}")
  if(EXISTS "${folder}/${name}" AND NOT IS_DIRECTORY "${folder}/${name}")
    configure_file("${folder}/${name}" "${run_folder}/${name}" COPYONLY)
  endif()
endforeach()
if(SAMPLE MATCHES "^commands/([^/]+)/")
  list(PREPEND arguments ${CMAKE_MATCH_1})
endif()
set(expected_status 0)
if(SAMPLE MATCHES "(^|/)invalid/")
  set(expected_status 1)
endif()

set(its_judge "")
if(SAMPLE MATCHES "^[^/]+$" AND arguments STREQUAL "")
  set(its_judge spoj)
elseif(SAMPLE MATCHES "^uva/[^/]+$" AND arguments STREQUAL "")
  set(its_judge uva)
endif()
set(input "${stem}.in")
set(examined "${actual}.examined")  # Its own, since tests run in parallel.
set(doubt "")
if(REFERENCE AND its_judge AND NOT EXISTS "${stem}.err")
  examine_sample("${stem}" ${its_judge} "${examined}" doubt right)
  if(EXISTS "${examined}/right.out")  # The input is well formed.
    read_input("${input}" laid_out)
    set(input "${examined}/input")
    file(WRITE "${input}" "${laid_out}")
  endif()
endif()

set(command ${PROGRAM} ${arguments})
run_limited("${command}" "${run_folder}" "${input}" "${actual}" 60 status cut_stream)
file(REMOVE_RECURSE "${actual}.run")
if(status MATCHES "limit$")
  excerpt_of_stderr("${actual}.err" excerpt has_finding)
  show_indented("${excerpt}")
  if(cut_stream STREQUAL "err")
    message(NOTICE "That is not the end of stderr: at the output limit, only the start is kept.")
  endif()
  file(REMOVE "${actual}.out" "${actual}.err")
  message(FATAL_ERROR " ${SAMPLE}: ${status}${doubt}")
endif()
set(failed FALSE)
if(NOT status STREQUAL expected_status)
  message(SEND_ERROR "${SAMPLE}: expected exit code ${expected_status}, found ${status}")
  set(failed TRUE)
endif()
foreach(stream out err)
  set(expected "")
  if(stream STREQUAL "out" OR EXISTS "${stem}.err")
    read_answer("${stem}.${stream}" expected)
    bytes_of_hex("${expected}" expected)
  endif()
  if(CRLF)
    string(REPLACE "0a " "0d 0a " expected "${expected}")
  endif()
  string(LENGTH "${expected}" digits)
  math(EXPR limit "${digits} / 3 + 100")  # Enough to show an excess. A flood would take minutes.
  read_bytes("${actual}.${stream}" found LIMIT ${limit})
  if(NOT found STREQUAL expected)
    show_first_difference("${expected}" "${found}" line column)
    if(stream STREQUAL "err")
      excerpt_of_stderr("${actual}.err" excerpt has_finding)
      show_indented("${excerpt}")
    elseif(its_judge AND status STREQUAL "0")  # A crash loses its buffer, so the square misleads.
      name_square("${stem}" "${examined}" ${line} ${column})
    endif()
    # After a space, CMake does not wrap the line, so the path can be pasted.
    message(SEND_ERROR " ${SAMPLE}: std${stream} differs; all of it is in ${actual}.${stream}")
    set(failed TRUE)
  endif()
endforeach()
if(failed AND doubt)
  message(NOTICE "${SAMPLE}: failed${doubt}")
endif()
