// Runs the tests, and prints only a screenful of each one's failures. One debug line in
// src/main.cpp fails an assertion in every turn of a loop, with all that the program printed.
#include <gtest/gtest.h>

#include <memory>
#include <string>

namespace {

using testing::TestEventListener;
using testing::TestInfo;
using testing::TestPartResult;
using testing::UnitTest;

class ScreenfulPrinter : public testing::EmptyTestEventListener {
 public:
  explicit ScreenfulPrinter(TestEventListener* printer) : printer_(printer) {}

  void OnTestIterationStart(const UnitTest& tests, int iteration) override {
    printer_->OnTestIterationStart(tests, iteration);
  }

  void OnTestStart(const TestInfo& test) override {
    rows_left_ = rows;
    printer_->OnTestStart(test);
  }

  void OnTestPartResult(const TestPartResult& part) override {
    if (rows_left_ <= 0) return;
    const std::string shown = what_fits(part.message());
    printer_->OnTestPartResult({part.type(), part.file_name(), part.line_number(), shown.c_str()});
  }

  void OnTestEnd(const TestInfo& test) override { printer_->OnTestEnd(test); }

  void OnTestIterationEnd(const UnitTest& tests, int iteration) override {
    printer_->OnTestIterationEnd(tests, iteration);
  }

 private:
  static constexpr int rows = 40, columns = 100;

  std::string what_fits(const std::string& message) {
    rows_left_ -= 2;  // The heading, and the message's first row.
    std::string shown;
    int column = 0;
    for (const char c : message) {
      if (rows_left_ <= 0) break;
      shown += c;
      column = c == '\n' ? 0 : (column + 1) % columns;
      if (column == 0) --rows_left_;
    }
    return rows_left_ > 0 ? shown : shown + "... (the rest of this test's failures is left out)";
  }

  std::unique_ptr<TestEventListener> printer_;
  int rows_left_ = rows;
};

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  testing::TestEventListeners& listeners = UnitTest::GetInstance()->listeners();
  listeners.Append(new ScreenfulPrinter(listeners.Release(listeners.default_result_printer())));
  return RUN_ALL_TESTS();
}
