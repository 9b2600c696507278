# Tests that cannot run must not just go missing. This one stands in for them, and gives the reason.
function(add_failing_test name reason)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "${reason}")
  set_tests_properties(${name} PROPERTIES WILL_FAIL ON)
endfunction()
