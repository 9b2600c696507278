# Adds a line to the log that links.cmake reads. The build runs this after a link:
#
#   cmake -DPROGRAM=path -DSOURCE=path -DCOPY=path -DLOG=path -P log_link.cmake
cmake_minimum_required(VERSION 3.18)

file(SHA256 "${PROGRAM}" program_sum)
file(SHA256 "${SOURCE}" text_sum)
file(SHA256 "${COPY}" copy_sum)
# The source may have changed since it was copied. And Visual Studio and Xcode, which overlook the
# copy, may run this step without having compiled anything.
if(NOT text_sum STREQUAL copy_sum OR NOT "${PROGRAM}" IS_NEWER_THAN "${COPY}")
  set(text_sum unknown)
endif()
file(APPEND "${LOG}" "${program_sum} ${text_sum}\n")
