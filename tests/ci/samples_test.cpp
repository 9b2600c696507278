// As we publish them, samples/ and samples/uva/ are test sets for their judges: a right solution
// passes every file, and a wrong one fails some file. Only .ci/run holds them to the judges' exact
// layout and limits, so that ctest takes a student's sample that is laid out otherwise.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "../support/oracle.hpp"
#include "../support/program.hpp"
#include "student.hpp"

namespace {

namespace fs = std::filesystem;

struct Sample {
  std::string name, input, answer;
};

std::vector<Sample> samples_for(Format format) {
  std::vector<Sample> samples;
  const char* folder = format == Format::uva ? SAMPLES_PATH "/uva" : SAMPLES_PATH;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path& path = entry.path();
    if (path.extension() != ".in" || path.filename().string()[0] == '.') continue;
    const fs::path answer = fs::path(path).replace_extension(".out");
    samples.push_back({path.string(), bytes_of(path), bytes_of(answer)});
  }
  // Small files first, since a search may stop at the first failure.
  std::sort(samples.begin(), samples.end(),
            [](const Sample& a, const Sample& b) { return a.input.size() < b.input.size(); });
  return samples;
}

bool passes_all(const Student& student, Format format) {
  const std::vector<Sample> samples = samples_for(format);
  return std::all_of(samples.begin(), samples.end(), [&](const Sample& sample) {
    return student.solve(sample.input, format) == sample.answer;
  });
}

template <class Value>
Student with(Value Student::*habit, Value value) {
  Student student;
  student.*habit = value;
  return student;
}

testing::AssertionResult is_caught(const Student& student) {
  const bool spoj = passes_all(student, Format::spoj), uva = passes_all(student, Format::uva);
  return testing::AssertionResult(!spoj && !uva) << "passes SPOJ: " << spoj << ", UVa: " << uva;
}

using Areas = std::map<std::string, Area>;  // By name.

void expect_short_resets_caught(std::initializer_list<Array> arrays, const Areas& not_reset) {
  for (const Array array : arrays) {
    Student student = with(&Student::array, array);
    for (const auto& [name, area] : not_reset) {
      student.not_reset = area;
      EXPECT_TRUE(is_caught(student)) << name << ", array " << static_cast<int>(array);
    }
  }
}

TEST(Samples, AreLegalByTheirStatementsAndHaveTheOraclesAnswers) {
  for (const Format format : {Format::spoj, Format::uva}) {
    const std::vector<Sample> samples = samples_for(format);
    EXPECT_FALSE(samples.empty());
    for (const Sample& sample : samples) {
      EXPECT_TRUE(oracle::is_legal(sample.input, format))
          << sample.name << " is not as the judge would give it; move it to samples/tolerated/";
      EXPECT_TRUE(sample.answer == oracle::output_of(oracle::read(sample.input).grids, format))
          << sample.name << " lacks the oracle's answer, with LF after every line";
    }
  }
}

TEST(Samples, LegalMeansTheExactLayoutAndLimits) {
  EXPECT_TRUE(oracle::is_legal("1\n1 1\n*\n", Format::spoj));
  const std::string illegal[] = {"1\n1 1\n*",
                                 "1\r\n1 1\r\n*\r\n",
                                 "1\n1  1\n*\n",
                                 "0\n",
                                 "1 1\n*\n0 0\n",
                                 input_of(Grids(101, {"*"})),
                                 input_of({Grid(101, "*")}),
                                 input_of({{std::string(101, '*')}})};
  for (const std::string& input : illegal) {
    EXPECT_FALSE(oracle::is_legal(input, Format::spoj)) << input;
  }
  EXPECT_FALSE(oracle::is_legal("1 1\n*\n", Format::uva));
}

TEST(Samples, PassARightSolution) {
  for (const Array array : {Array::squares, Array::packed_squares, Array::mines, Array::counts}) {
    EXPECT_TRUE(passes_all(with(&Student::array, array), Format::spoj));
    EXPECT_TRUE(passes_all(with(&Student::array, array), Format::uva));
  }
}

TEST(Samples, CatchWrongBlankLines) {
  EXPECT_TRUE(is_caught(with(&Student::blank_line_before_first, true)));
  EXPECT_TRUE(is_caught(with(&Student::blank_line_between, false)));
  EXPECT_TRUE(is_caught(with(&Student::blank_line_after_last, true)));
}

TEST(Samples, CatchWrongNeighbors) {
  for (const Step edge : {Step{-1, 0}, Step{1, 0}, Step{0, -1}, Step{0, 1}})
    EXPECT_TRUE(is_caught(with(&Student::wrapping_edge, edge))) << edge.down << ' ' << edge.right;
  for (const Step step : {Step{-1, -1}, Step{-1, 1}, Step{1, -1}, Step{1, 1}})
    EXPECT_TRUE(is_caught(with(&Student::forgotten_neighbor, step)))
        << step.down << ' ' << step.right;
}

TEST(Samples, CatchRowsMixedUpWithColumnsForOneNeighbor) {
  for (const int slack : {-1, 0, 1}) {
    const Areas out_of_bounds = {
        {"row >", [=](Square s) { return s.row > s.columns + slack; }},
        {"column >", [=](Square s) { return s.column > s.rows + slack; }},
        {"row ==", [=](Square s) { return s.row == s.columns + 1 + slack; }},
        {"column ==", [=](Square s) { return s.column == s.rows + 1 + slack; }}};
    for (const Step step : {Step{-1, -1}, Step{-1, 0}, Step{-1, 1}, Step{0, -1}, Step{0, 1},
                            Step{1, -1}, Step{1, 0}, Step{1, 1}}) {
      Student student = with(&Student::forgotten_neighbor, step);
      for (const auto& [name, area] : out_of_bounds) {
        student.forgotten_in = area;
        EXPECT_TRUE(is_caught(student))
            << name << ", slack " << slack << ", step " << step.down << ' ' << step.right;
      }
    }
  }
}

TEST(Samples, CatchAResetThatIsMissingOrStopsOneShort) {
  expect_short_resets_caught({Array::squares, Array::mines, Array::counts},
                             {{"no reset", everywhere},
                              {"row 100", [](Square s) { return s.row == 100; }},
                              {"column 100", [](Square s) { return s.column == 100; }}});
}

// Each of these resets takes in a border, so it misses as little as it can.
TEST(Samples, CatchRowsMixedUpWithColumnsInAReset) {
  expect_short_resets_caught(
      {Array::squares, Array::mines, Array::counts},
      {{"rows x rows", [](Square s) { return std::max(s.row, s.column) > s.rows + 1; }},
       {"columns x columns", [](Square s) { return std::max(s.row, s.column) > s.columns + 1; }},
       {"columns x rows",
        [](Square s) { return s.row > s.columns + 1 || s.column > s.rows + 1; }}});
}

// One side or corner of the border: where a step that way leaves the field.
Area border(Step step) {
  const auto lies = [](int place, int way, int side) {
    if (way == 0) return 1 <= place && place <= side;
    return place == (way < 0 ? 0 : side + 1);
  };
  return [=](Square s) {
    return lies(s.row, step.down, s.rows) && lies(s.column, step.right, s.columns);
  };
}

// No mine ever lies on the top left corner, nor in row or column 0 unless the rows are packed.
// To leave those alone is no mistake.
TEST(Samples, CatchAResetThatMissesASideOrCornerOfTheBorder) {
  expect_short_resets_caught(
      {Array::squares, Array::packed_squares},
      {{"bottom", border({1, 0})}, {"right", border({0, 1})}, {"bottom right", border({1, 1})}});
  expect_short_resets_caught({Array::packed_squares}, {{"top", border({-1, 0})},
                                                       {"left", border({0, -1})},
                                                       {"top right", border({-1, 1})},
                                                       {"bottom left", border({1, -1})}});
}

TEST(Samples, CatchMisreadSizes) {
  EXPECT_TRUE(is_caught(with(&Student::swaps_rows_and_columns, true)));
  EXPECT_TRUE(is_caught(with(&Student::reads_one_digit, true)));
}

TEST(Samples, CatchRoomForOnly99) {
  EXPECT_TRUE(is_caught(with(&Student::room_for_rows, 99)));
  EXPECT_TRUE(is_caught(with(&Student::room_for_columns, 99)));
  EXPECT_TRUE(is_caught(with(&Student::room_for_fields, 99)));
}

TEST(Samples, CatchTheMistakesOfUvasFormat) {
  EXPECT_FALSE(passes_all(with(&Student::first_header, 0), Format::uva));
  EXPECT_FALSE(passes_all(with(&Student::header_step, 0), Format::uva));
  EXPECT_FALSE(passes_all(with(&Student::prints_one_digit, true), Format::uva));
  EXPECT_FALSE(passes_all(with(&Student::answers_terminator, true), Format::uva));
  EXPECT_FALSE(passes_all(with(&Student::room_for_fields, 1024), Format::uva));  // It has no limit.
}

// For a solution that keeps a list of the mines.
TEST(Samples, HaveAsManyMinesAsAFieldCanHold) {
  for (const Format format : {Format::spoj, Format::uva}) {
    std::size_t most = 0;
    for (const Sample& sample : samples_for(format)) {
      for (const Grid& grid : oracle::read(sample.input).grids)
        most = std::max(most, mines_in(grid));
    }
    EXPECT_EQ(most, 10000U);
  }
}

}  // namespace
