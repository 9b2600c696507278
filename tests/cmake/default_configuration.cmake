# Read by ctest. A multi-config build has no tests without a configuration; this spares the -C.
if(NOT CTEST_CONFIGURATION_TYPE)
  set(CTEST_CONFIGURATION_TYPE Release)
endif()
