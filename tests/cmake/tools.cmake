# Sets up the tools and runtimes that a solution may use. They read the environment.

# The user's own options come after ours, and so win over them.
function(set_default_options variable options)
  string(STRIP "${options} $ENV{${variable}}" both)
  set(ENV{${variable}} "${both}")
endfunction()

function(set_up_tools)
  # A finding fails the run, and comes first on stderr. A leak is none: no judge minds it.
  set_default_options(ASAN_OPTIONS "detect_leaks=0 print_legend=0")
  set_default_options(UBSAN_OPTIONS "halt_on_error=1")
  set_default_options(VALGRIND_OPTS "--quiet --error-exitcode=1 --errors-for-leak-kinds=none")

  # Or .NET starts by sizing a huge file in memory, which run_limited()'s cap on files forbids.
  if(NOT DEFINED ENV{DOTNET_EnableWriteXorExecute})
    set(ENV{DOTNET_EnableWriteXorExecute} 0)
  endif()
endfunction()
