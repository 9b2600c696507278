# Knows from which text of src/main.cpp the build made a program. The file links.txt of the build
# folder has a line for each link: the SHA-256 of the program, and that of the text.

# A build in a copy of a build folder links the original's sources, and logs that in the original.
function(is_copied_folder build result)
  set(${result} FALSE PARENT_SCOPE)
  if(EXISTS "${build}/CMakeCache.txt")
    file(READ "${build}/CMakeCache.txt" cache)
    string(REGEX MATCH "CMAKE_CACHEFILE_DIR:INTERNAL=([^\n]+)" line "${cache}")
    get_filename_component(original "${CMAKE_MATCH_1}" REALPATH)
    get_filename_component(here "${build}" REALPATH)
    if(EXISTS "${original}" AND NOT original STREQUAL here)
      set(${result} TRUE PARENT_SCOPE)
    endif()
  endif()
endfunction()

# `result` becomes "this text" (that of `source`), "another text", "by hand" or "missing".
function(origin_of program source build result)
  if(NOT EXISTS "${program}" OR IS_DIRECTORY "${program}" OR NOT EXISTS "${source}")
    set(origin "missing")
  else()
    file(SHA256 "${program}" program_sum)
    file(SHA256 "${source}" text_sum)
    if(EXISTS "${build}/links.txt")
      file(STRINGS "${build}/links.txt" links REGEX "^${program_sum} ")
    endif()
    is_copied_folder("${build}" log_may_lack_links)
    if("${program_sum} ${text_sum}" IN_LIST links)
      set(origin "this text")
    elseif(links OR log_may_lack_links)
      set(origin "another text")
    else()
      set(origin "by hand")
    endif()
  endif()
  set(${result} "${origin}" PARENT_SCOPE)
endfunction()

# Has the build keep the log. `copy` is the copy of src/main.cpp on which its object depends.
function(log_links copy)
  set(log "${PROJECT_BINARY_DIR}/links.txt")
  add_custom_command(TARGET minesweeper POST_BUILD VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:minesweeper>" "-DLOG=${log}"
            "-DSOURCE=${PROJECT_SOURCE_DIR}/src/main.cpp" "-DCOPY=${copy}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/log_link.cmake")

  origin_of("${PROJECT_BINARY_DIR}/minesweeper${CMAKE_EXECUTABLE_SUFFIX}" "${copy}"
            "${PROJECT_BINARY_DIR}" origin)
  if(origin MATCHES "another text|by hand")
    file(TOUCH "${copy}")  # Or a program that was put in its place would pass for up to date.
  endif()
endfunction()
