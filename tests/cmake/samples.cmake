# A test for each sample and each program that can run it, and tests of the runner's own report.
include("${CMAKE_CURRENT_LIST_DIR}/failing_test.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/test_set.cmake")

set(runner -P "${CMAKE_CURRENT_LIST_DIR}/run_sample.cmake")
set(scratch "${CMAKE_CURRENT_BINARY_DIR}/output")

function(add_sample_test prefix target sample)
  set(name "${prefix}/${sample}")
  if(NOT POLICY CMP0110)
    set(name "[=[${name}]=]")  # CMake 3.18 does not quote the name itself.
  endif()
  add_test(NAME "${name}"
           COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${target}>" "-DSAMPLE=${sample}"
                   "-DREFERENCE=$<TARGET_FILE:reference>" "-DCRLF=${WIN32}"
                   "-DSCRATCH=${scratch}/${prefix}" ${runner})
endfunction()

find_samples(GLOB_RECURSE "${PROJECT_SOURCE_DIR}/samples" samples CONFIGURE_DEPENDS)
if(samples STREQUAL "")
  add_failing_test(sample/none-found "There are no samples in ${PROJECT_SOURCE_DIR}/samples.")
endif()
foreach(sample IN LISTS samples)
  add_sample_test(sample minesweeper "${sample}")
  if(NOT sample MATCHES "^commands/")
    add_sample_test(lone lone "${sample}")
  endif()
endforeach()

# The "program" prints one line in place of the statement's answer, which starts with "*100".
function(add_report_test name line crlf report)
  add_test(NAME "runner/${name}"
           COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=${CMAKE_COMMAND};-E;echo;${line}" -DSAMPLE=statement
                   "-DCRLF=${crlf}" "-DSCRATCH=${scratch}/${name}" ${runner})
  set_tests_properties("runner/${name}" PROPERTIES PASS_REGULAR_EXPRESSION "${report}.*CMake Error")
endfunction()

if(UNIX)
  # The ';' keeps -D from trimming the space.
  add_report_test(shows-a-trailing-space "*100 ;" OFF [[line 1:    found "\*100 \\n"]])
  add_report_test(shows-a-line-end "*100" ON [[line 1: expected "\*100\\r\\n"]])
  add_report_test(shows-a-missing-line "*100" OFF "line 2:    found the end of the output")
endif()
