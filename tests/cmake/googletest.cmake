# Provides the GTest targets from an installed GoogleTest, else from a pinned release. With neither
# it provides nothing, because building the program must not need a network.
find_package(GTest CONFIG QUIET)
if(GTest_FOUND)
  return()
endif()

include(FetchContent)
set(repository https://github.com/google/googletest.git)
set(release release-1.12.1)

if(NOT FETCHCONTENT_SOURCE_DIR_GOOGLETEST)
  if(FETCHCONTENT_BASE_DIR MATCHES "#" AND CMAKE_VERSION VERSION_LESS 3.30)
    return()  # FetchContent would stop with an error in such a folder.
  endif()
  if(NOT EXISTS "${FETCHCONTENT_BASE_DIR}/googletest-src/CMakeLists.txt")
    execute_process(COMMAND git ls-remote --exit-code ${repository} ${release}
                    TIMEOUT 30 RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(NOT status EQUAL 0)
      return()
    endif()
  endif()
endif()

set(BUILD_GMOCK OFF CACHE BOOL "")
set(INSTALL_GTEST OFF CACHE BOOL "")
set(gtest_force_shared_crt ON CACHE BOOL "")
FetchContent_Declare(googletest
  GIT_REPOSITORY ${repository} GIT_TAG ${release} GIT_SHALLOW ON UPDATE_DISCONNECTED ON)
FetchContent_MakeAvailable(googletest)
foreach(target gtest gtest_main)
  target_compile_options(${target} PRIVATE ${unoptimised})
endforeach()
