# Knows from which text of src/main.cpp the build made a program. The file links.txt of the build
# folder has a line for each link: the SHA-256 of the program, and that of the text.

# `result` becomes whether the log of the folder `build` has `program` with the text of `source`.
function(is_built_from program source build result)
  set(${result} FALSE PARENT_SCOPE)
  if(EXISTS "${program}" AND NOT IS_DIRECTORY "${program}" AND EXISTS "${source}"
     AND EXISTS "${build}/links.txt")
    file(SHA256 "${program}" program_sum)
    file(SHA256 "${source}" text_sum)
    file(STRINGS "${build}/links.txt" links)
    if("${program_sum} ${text_sum}" IN_LIST links)
      set(${result} TRUE PARENT_SCOPE)
    endif()
  endif()
endfunction()

# Has the build keep the log. `copy` is the copy of src/main.cpp on which its object depends.
function(log_links copy)
  # Xcode would sign the program after POST_BUILD, and so change its sum. The linker signs instead.
  set_target_properties(minesweeper PROPERTIES XCODE_ATTRIBUTE_CODE_SIGNING_ALLOWED NO)
  set(log "${PROJECT_BINARY_DIR}/links.txt")
  add_custom_command(TARGET minesweeper POST_BUILD VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:minesweeper>" "-DLOG=${log}"
            "-DSOURCE=${PROJECT_SOURCE_DIR}/src/main.cpp" "-DCOPY=${copy}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/log_link.cmake")

  set(program "${PROJECT_BINARY_DIR}/minesweeper${CMAKE_EXECUTABLE_SUFFIX}")
  is_built_from("${program}" "${copy}" "${PROJECT_BINARY_DIR}" up_to_date)
  if(EXISTS "${program}" AND NOT up_to_date)
    file(TOUCH "${copy}")  # Or a program that was put in its place would pass for up to date.
  endif()
endfunction()
