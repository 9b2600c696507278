# Feeds samples/SAMPLE.in to PROGRAM and compares the bytes that come out:
#
#   cmake -DPROGRAM=path -DSAMPLE=invalid/short-row -DSCRATCH=folder [-DCRLF=ON] -P run_sample.cmake
#
# SAMPLE.out is the expected stdout and SAMPLE.err the expected stderr (none if absent). The exit
# code is 1 in a folder named invalid, else 0. A sample under commands/NAME/ runs that command, with
# the options in SAMPLE.args. CRLF says that PROGRAM ends its lines as Windows does.
cmake_minimum_required(VERSION 3.18)
include("${CMAKE_CURRENT_LIST_DIR}/difference.cmake")

get_filename_component(stem "${CMAKE_CURRENT_LIST_DIR}/../../samples/${SAMPLE}" ABSOLUTE)
get_filename_component(folder "${stem}" DIRECTORY)
set(actual "${SCRATCH}/${SAMPLE}")
get_filename_component(actual_folder "${actual}" DIRECTORY)
file(MAKE_DIRECTORY "${actual_folder}")

set(arguments "")
if(EXISTS "${stem}.args")
  file(READ "${stem}.args" arguments)
  separate_arguments(arguments UNIX_COMMAND "${arguments}")
endif()
if(SAMPLE MATCHES "^commands/([^/]+)/")
  list(PREPEND arguments ${CMAKE_MATCH_1})
endif()
set(expected_status 0)
if(SAMPLE MATCHES "(^|/)invalid/")
  set(expected_status 1)
endif()

execute_process(COMMAND ${PROGRAM} ${arguments} WORKING_DIRECTORY "${folder}" TIMEOUT 60
                INPUT_FILE "${stem}.in" OUTPUT_FILE "${actual}.out" ERROR_FILE "${actual}.err"
                RESULT_VARIABLE status)

if(NOT status STREQUAL expected_status)
  message(SEND_ERROR "${SAMPLE}: expected exit code ${expected_status}, found ${status}")
endif()
foreach(stream out err)
  set(expected "")
  if(stream STREQUAL "out" OR EXISTS "${stem}.err")
    read_bytes("${stem}.${stream}" expected)
  endif()
  if(CRLF)
    string(REPLACE "0a " "0d 0a " expected "${expected}")
  endif()
  read_bytes("${actual}.${stream}" found)
  if(NOT found STREQUAL expected)
    show_first_difference("${expected}" "${found}")
    message(SEND_ERROR "${SAMPLE}: std${stream} differs; all of it is in ${actual}.${stream}")
  endif()
endforeach()
