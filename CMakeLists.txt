cmake_minimum_required(VERSION 3.18)

# With any generator, the default is an optimised program directly in the build folder. This comes
# before project(), which would choose Debug for MSVC.
get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
  set(default_type "$ENV{CMAKE_BUILD_TYPE}")
  if(NOT default_type)
    set(default_type Release)
  endif()
  set(CMAKE_BUILD_TYPE "${default_type}" CACHE STRING "Build type" FORCE)
endif()

project(minesweeper VERSION 1.2.18 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmark" ON)

if(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config" AND "Release" IN_LIST CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_DEFAULT_BUILD_TYPE Release CACHE STRING "Configuration to build when none is named")
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-UNDEBUG -DONLINE_JUDGE)  # As on UVa, so that ctest gives the judge's verdict.

add_library(minesweeper_generator OBJECT src/commands/generate.cpp)  # Once, for the reference too.
add_executable(minesweeper
  src/main.cpp
  src/commands/dispatch.cpp
  src/commands/lagoon.cpp
  src/commands/play/play.cpp
  src/commands/stats.cpp)
target_link_libraries(minesweeper PRIVATE minesweeper_generator)
target_compile_definitions(minesweeper PRIVATE
  MINESWEEPER_COMMANDS "MINESWEEPER_VERSION=\"${PROJECT_VERSION}\"")
set_target_properties(minesweeper PROPERTIES RUNTIME_OUTPUT_DIRECTORY_RELEASE "${PROJECT_BINARY_DIR}")
if(MINGW)  # So that it needs no DLL beside it.
  target_link_options(minesweeper PRIVATE -static)
endif()
install(TARGETS minesweeper RUNTIME DESTINATION bin)

# The text of src/main.cpp decides whether it is compiled anew, since mv and unzip keep an old date.
# Its object depends on a copy, which configuring and building renew if the text differs.
set(submission "${PROJECT_BINARY_DIR}/submission/main.cpp")
if(submission MATCHES "[#<>]")  # CMake 3.25 refuses a custom target there, so only configuring can.
  configure_file(src/main.cpp "${submission}" COPYONLY)
else()
  set(renew -E copy_if_different "${PROJECT_SOURCE_DIR}/src/main.cpp" "${submission}")
  execute_process(COMMAND "${CMAKE_COMMAND}" ${renew})
  add_custom_target(minesweeper_submission COMMAND "${CMAKE_COMMAND}" ${renew}
                    BYPRODUCTS "${submission}" VERBATIM)
  add_dependencies(minesweeper minesweeper_submission)
endif()
set(text_decides OBJECT_DEPENDS "${submission}")
if(multi_config)  # Visual Studio and Xcode ignore that, so a new text is a new compile line too.
  file(SHA256 "${PROJECT_SOURCE_DIR}/src/main.cpp" text_sum)
  list(APPEND text_decides COMPILE_DEFINITIONS "MINESWEEPER_TEXT=${text_sum}")
  # A build must renew that sum too. But Ninja would configure without end for a date in the future.
  file(TOUCH "${PROJECT_BINARY_DIR}/submission/now")
  if("${PROJECT_BINARY_DIR}/submission/now" IS_NEWER_THAN "${PROJECT_SOURCE_DIR}/src/main.cpp")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/main.cpp)
  endif()
endif()
set_source_files_properties(src/main.cpp PROPERTIES ${text_decides})

# A copy that is handed in may have no tests/.
if(NOT EXISTS "${PROJECT_SOURCE_DIR}/tests/reference/CMakeLists.txt")
  return()
endif()

# The helper of ctest and tests/check.cmake comes first, so no error in src/main.cpp can stop it.
add_subdirectory(tests/reference)
add_dependencies(minesweeper reference)
include(tests/cmake/links.cmake)
log_links("${submission}")

if(BUILD_TESTING)
  enable_testing()
  if(CMAKE_CONFIGURATION_TYPES)
    set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES
                 "${PROJECT_SOURCE_DIR}/tests/cmake/default_configuration.cmake")
  endif()
  add_subdirectory(tests)
else()
  # CMake would leave its earlier lists of tests in place, and ctest would pass from those.
  set(refusal [[message(FATAL_ERROR " Tests are off. The README's test command turns them on.")]])
  file(WRITE "${PROJECT_BINARY_DIR}/CTestTestfile.cmake" "${refusal}")
  file(WRITE "${PROJECT_BINARY_DIR}/tests/CTestTestfile.cmake" "${refusal}")
endif()
