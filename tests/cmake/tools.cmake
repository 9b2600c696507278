# Sets up the tools and runtimes that a solution may use. They read the environment.

# The user's own options come after ours, and so win over them.
function(set_default_options variable options)
  string(STRIP "${options} $ENV{${variable}}" both)
  set(ENV{${variable}} "${both}")
endfunction()

# `seconds` becomes the time limit for the list `command`.
function(set_up_tools command seconds)
  set(${seconds} 10 PARENT_SCOPE)  # The limit of PROG0029.
  list(GET command 0 program)
  foreach(path IN ITEMS "${program}" "${program}.exe")
    if(EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
      # AddressSanitizer starts there. The name survives stripping, except with -static-libasan.
      file(STRINGS "${path}" symbol LIMIT_COUNT 1 LENGTH_MINIMUM 11 REGEX "__asan_init")
      if(symbol)
        set(${seconds} 60 PARENT_SCOPE)  # A right solution that copies its grid can take 18.
      endif()
    endif()
  endforeach()
  if(command MATCHES "(^|[;/])valgrind;")
    set(${seconds} 60 PARENT_SCOPE)  # A plain right solution can take 15 there.
    # Spare the wait for a hang after a finding. But Valgrind would also exit on a leak that it
    # lists, and refuses this beside an exit code of 0.
    if(NOT "${command} $ENV{VALGRIND_OPTS}" MATCHES "--[a-z:-]*leak|--error-exitcode=0"
       AND NOT EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/.valgrindrc")
      set_default_options(VALGRIND_OPTS "--exit-on-first-error=yes --memcheck:leak-check=no")
    endif()
  endif()

  # A finding fails the run, and has a stack trace. A leak is none: no judge minds it.
  set_default_options(ASAN_OPTIONS "detect_leaks=0 handle_abort=1 print_legend=0")
  set_default_options(UBSAN_OPTIONS "halt_on_error=1 print_stacktrace=1")
  set_default_options(VALGRIND_OPTS "--error-exitcode=1 --memcheck:errors-for-leak-kinds=none")
  set_default_options(VALGRIND_OPTS "--quiet --vgdb=no")  # When killed, vgdb leaves its pipes.
  # Or a local array of over 2 MB is taken for a change of stacks. Its stack has up to 16 MiB.
  set_default_options(VALGRIND_OPTS "--max-stackframe=16777216")

  # Or .NET starts by sizing a huge file in memory, which run_limited()'s cap on files forbids.
  if(NOT DEFINED ENV{DOTNET_EnableWriteXorExecute})
    set(ENV{DOTNET_EnableWriteXorExecute} 0)
  endif()
endfunction()
