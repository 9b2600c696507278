# Runs a program that may hang, or print for ever.

# Feeds the file `input` to the list `command`, in `folder`, and writes STEM.out and STEM.err.
# `result` becomes the exit code, CMake's name for a signal, "time limit", "output limit" or
# "not started". Of a stream that reaches the output limit, only the start is kept, and `cut_stream`
# becomes "out" or "err".
function(run_limited command folder input stem seconds result cut_stream)
  # Ten seconds of printing can fill a disk, and some releases of CMake (such as 3.31) leave a
  # process running after its TIMEOUT. So a POSIX shell caps its files and its processor time.
  set(most_bytes 134217728)
  if(CMAKE_HOST_UNIX)
    math(EXPR blocks "${most_bytes} / 512")
    math(EXPR processor_seconds "${seconds} + 1")
    set(limits "ulimit -c 0\nulimit -f ${blocks}\nulimit -S -t ${processor_seconds}")
    list(PREPEND command sh -c "{\n${limits}\n} 2>/dev/null\nexec \"$@\"" run_limited)
  endif()
  file(REMOVE "${stem}.out" "${stem}.err")  # Such a process may still write to the old files.
  execute_process(COMMAND ${command} WORKING_DIRECTORY "${folder}" TIMEOUT ${seconds}
                  INPUT_FILE "${input}" OUTPUT_FILE "${stem}.out" ERROR_FILE "${stem}.err"
                  RESULT_VARIABLE status)

  file(READ "${stem}.err" complaint LIMIT 100)
  if(status MATCHES "timeout|SIGXCPU")
    set(status "time limit")
  elseif(status MATCHES "^12[67]$" AND complaint MATCHES "^run_limited: ")  # The shell says so.
    set(status "not started")
  elseif(status MATCHES "such file|cannot find|denied|not a valid|file type|not permitted"
         OR status MATCHES "[Uu]nknown error")  # Windows says so.
    set(status "not started")
  endif()
  foreach(stream out err)
    file(SIZE "${stem}.${stream}" size)
    if(size GREATER_EQUAL most_bytes)
      set(status "output limit")
      set(${cut_stream} ${stream} PARENT_SCOPE)
      file(READ "${stem}.${stream}" start LIMIT 65536)
      file(WRITE "${stem}.${stream}" "${start}")
    endif()
  endforeach()
  set(${result} "${status}" PARENT_SCOPE)
endfunction()
