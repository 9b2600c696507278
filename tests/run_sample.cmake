# Feeds samples/SAMPLE.in to PROGRAM and compares the bytes that come out:
#
#   cmake -DPROGRAM=path -DSAMPLE=invalid/short-row -DSCRATCH=folder [-DCRLF=ON] -P run_sample.cmake
#
# SAMPLE.out is the expected stdout and SAMPLE.err the expected stderr (none if absent). The exit
# code is 1 in a folder named invalid, else 0. A folder named for a command runs that command, with
# the options in SAMPLE.args. CRLF says that PROGRAM ends its lines as Windows does.
cmake_minimum_required(VERSION 3.18)

get_filename_component(stem "${CMAKE_CURRENT_LIST_DIR}/../samples/${SAMPLE}" ABSOLUTE)
get_filename_component(folder "${stem}" DIRECTORY)
set(actual "${SCRATCH}/${SAMPLE}")
get_filename_component(actual_folder "${actual}" DIRECTORY)
file(MAKE_DIRECTORY "${actual_folder}")

set(arguments "")
if(EXISTS "${stem}.args")
  file(READ "${stem}.args" arguments)
  separate_arguments(arguments UNIX_COMMAND "${arguments}")
endif()
if(SAMPLE MATCHES "^(lagoon|stats|play)/")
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
  set(expected "${stem}.${stream}")
  if(stream STREQUAL "err" AND NOT EXISTS "${expected}")
    set(expected "${actual}.empty")
    file(WRITE "${expected}" "")
  endif()
  file(READ "${expected}" expected_bytes HEX)
  file(READ "${actual}.${stream}" actual_bytes HEX)
  if(CRLF)
    string(REGEX REPLACE ".." "\\0 " expected_bytes "${expected_bytes}")
    string(REPLACE "0a " "0d0a" expected_bytes "${expected_bytes}")
    string(REPLACE " " "" expected_bytes "${expected_bytes}")
  endif()
  if(NOT actual_bytes STREQUAL expected_bytes)
    execute_process(COMMAND git --no-pager diff --no-index --text "${expected}" "${actual}.${stream}")
    message(SEND_ERROR "${SAMPLE}: std${stream} differs (- expected, + found)")
  endif()
endforeach()
