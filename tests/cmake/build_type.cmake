# Tests that the default build is Release, even where project() would choose Debug, as for MSVC:
#
#   cmake -DGENERATOR=name -DCOMPILER=path -DSCRATCH=folder -P build_type.cmake
cmake_minimum_required(VERSION 3.18)

function(expect_build_type expected)
  file(REMOVE_RECURSE "${SCRATCH}")
  file(WRITE "${SCRATCH}/as_msvc.cmake" "set(CMAKE_BUILD_TYPE_INIT Debug)\n")
  execute_process(COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../.."
                          -B "${SCRATCH}" -G "${GENERATOR}" "-DCMAKE_CXX_COMPILER=${COMPILER}"
                          "-DCMAKE_USER_MAKE_RULES_OVERRIDE=${SCRATCH}/as_msvc.cmake"
                          -DBUILD_TESTING=OFF ${ARGN})
  file(STRINGS "${SCRATCH}/CMakeCache.txt" found REGEX "^CMAKE_BUILD_TYPE:")
  if(NOT found MATCHES "=${expected}$")
    message(SEND_ERROR "expected ${expected}, found ${found}")
  endif()
endfunction()

unset(ENV{CMAKE_BUILD_TYPE})
expect_build_type(Release)
expect_build_type(Debug -DCMAKE_BUILD_TYPE=Debug)
set(ENV{CMAKE_BUILD_TYPE} MinSizeRel)
expect_build_type(MinSizeRel)
