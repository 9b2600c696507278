// The judge's limit on the size of src/main.cpp. The tests named lone/ run the file as C++11.
// A student may edit it, so rules that only our own text must keep are in ci/source_test.cpp.
#include <gtest/gtest.h>

#include <filesystem>

#include "support/program.hpp"

namespace {

TEST(Submission, IsWithinSpojsFiftyThousandBytes) {
  EXPECT_LE(std::filesystem::file_size(std::filesystem::u8path(SUBMISSION_PATH)), 50000U);
}

}  // namespace
