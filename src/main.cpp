// Minesweeper (SPOJ PROG0029, UVa 10189): replace each '.' of a field by the number of mines ('*')
// in the eight squares around it, in linear time and a byte for each square of the largest field.

// Only where the build is optimised anyway, so that a debug build shows every variable.
#if defined(__OPTIMIZE__) && defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("O3")  // Count many squares at a time, even at a judge's -O2.
#endif

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <iostream>
#include <new>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#ifdef MINESWEEPER_COMMANDS   // Never defined on a judge.
#include "commands/seam.hpp"  // If you rename a method that it calls, rename it there too.
#endif

using std::size_t;
using std::string;
using std::to_string;
using std::uint64_t;
using Index = std::ptrdiff_t;  // A row or a column. With int, GCC 8 takes twice as long.

const char mine = '*', blank = '.', padding = '~';
const size_t max_side = 10000;

// A square on an edge lacks some neighbours. Rather than test for edges, we surround the field with
// padding that is never a mine. Rows and columns count from 1, and every square has all eight:
//
//       0 1 2 3 4
//     0 ~ ~ ~ ~ ~
//     1 ~ * . . ~        * 1 0
//     2 ~ . . . ~   ->   2 2 1
//     3 ~ . * . ~        1 * 1
//     4 ~ ~ ~ ~ ~
class Field {
 public:
  Field(Index rows, Index columns)
      : rows_(rows), columns_(columns), squares_(size_t((rows + 2) * (columns + 2)), padding) {}

  Index rows() const { return rows_; }
  Index columns() const { return columns_; }
  char at(Index row, Index column) const { return squares_[place(row, column)]; }
  void set_row(Index row, const char* text) {
    std::memcpy(&squares_[place(row, 1)], text, size_t(columns_));
  }

 private:
  size_t place(Index row, Index column) const { return size_t(row * (columns_ + 2) + column); }

  Index rows_, columns_;
  std::vector<char> squares_;  // Row after row, padding included.
};

// at() checks nothing, and may reach only one square past an edge. To look further, pad further.
int mines_around(const Field& field, Index row, Index column) {
  const auto mines = [&](int down, int right) {
    return field.at(row + down, column + right) == mine ? 1 : 0;
  };
  const int sides = mines(-1, 0) + mines(0, -1) + mines(0, 1) + mines(1, 0);
  const int corners = mines(-1, -1) + mines(-1, 1) + mines(1, -1) + mines(1, 1);
  return sides + corners;
}

enum class Format { spoj, uva };  // A count and that many fields, or fields up to the size "0 0".

// Fields are numbered from 1. Print with std::cout only: printf() would come out of order.
void print_answer(const Field& field, uint64_t number, Format format) {
  if (number > 1) std::cout << '\n';
  if (format == Format::uva) std::cout << "Field #" + to_string(number) + ":\n";
  for (Index row = 1; row <= field.rows(); ++row) {
    char line[3 * max_side + 1];  // Room for three characters a square, should you print more.
    Index length = 0;
    for (Index column = 1; column <= field.columns(); ++column) {
      const int count = mines_around(field, row, column);
      const char digit = char('0' + count);
      line[length++] = field.at(row, column) == mine ? mine : digit;
    }
    line[length++] = '\n';
    std::cout.write(line, length);
  }
}

// That is the whole solution. The loop over fields is in solve(), after the reader of the input.

const size_t max_count = 1000000000, buffer_size = 65536;
static_assert(max_side < buffer_size, "a row and the byte after it must fit the scanner's buffer");

[[noreturn]] void fail(uint64_t line, const string& cause) {
  throw std::runtime_error("line " + to_string(line) + cause);
}

bool is_digit(int c) { return c >= '0' && c <= '9'; }

// 0x1A is the mark with which DOS ended a file. Some old judge data still has it.
bool is_space(int c) { return c == '\n' || c == ' ' || c == '\r' || c == '\t' || c == 0x1A; }

// The bytes of the input, and their places. It waits for a byte only when asked about that byte.
class Scanner {
 public:
  explicit Scanner(std::istream& input) : input_(input) {
    if (peek() >= 0xFE) fail(line_, ": this is UTF-16; save it as UTF-8");
    const char* byte_order_mark = "\xEF\xBB\xBF";
    if (span(byte_order_mark) >= 3 && std::memcmp(text_, byte_order_mark, 3) == 0) next_ = 3;
  }

  uint64_t line() const { return line_; }
  uint64_t column() const { return column_; }
  int peek() { return next_ < end_ || read_more() ? std::uint8_t(text_[next_]) : EOF; }
  bool at_end_of_word() { return is_space(peek()) || peek() == EOF; }

  // How many of the next bytes are among `letters`. It counts no further than buffer_size.
  size_t span(const string& letters) {
    size_t length = std::strspn(text_ + next_, letters.c_str());
    while (next_ + length == end_ && read_more())
      length += std::strspn(text_ + next_ + length, letters.c_str());
    return length;
  }

  // Hands over bytes that peek() or span() has seen. They last until the next call.
  const char* take(size_t count) {
    next_ += count;
    column_ += count;
    return text_ + next_ - count;
  }

  // Returns the byte after the white space. LF, CR and CRLF each end one line.
  int skip_space() {
    for (char previous = 0; is_space(peek());) {
      const char c = *take(1);
      if (c == '\r' || (c == '\n' && previous != '\r')) ++line_;
      if (c == '\r' || c == '\n') column_ = 1;
      previous = c;
    }
    return peek();
  }

 private:
  // Adds whatever has arrived, or else waits for a word. False at the end of input or of the room.
  bool read_more() {
    const size_t kept = end_ - next_;
    std::memmove(text_, text_ + next_, kept);
    next_ = 0;
    end_ = kept + size_t(input_.readsome(text_ + kept, std::streamsize(buffer_size - kept)));
    try {
      if (end_ == kept) wait_for_word();
    } catch (const std::exception&) {  // A stream's buffer throws when its read fails.
      input_.setstate(std::ios::badbit);
    }
    text_[end_] = '\0';
    if (input_.bad() || std::ferror(stdin))  // libc++ marks a failed read only on C's stdin.
      throw std::system_error(errno, std::generic_category(), "cannot read the input");
    return end_ > kept;
  }

  // All of std::cin comes this way under libc++, whose readsome() finds nothing there.
  void wait_for_word() {
    for (int c = 0; !is_space(c) && end_ < buffer_size && input_.good();) {
      c = input_.rdbuf()->sbumpc();
      if (c == EOF) input_.setstate(std::ios::eofbit);
      if (c != EOF) text_[end_++] = char(c);
    }
  }

  std::istream& input_;
  char text_[buffer_size + 1] = {};
  size_t next_ = 0, end_ = 0;  // The part of text_ that is not yet taken.
  uint64_t line_ = 1, column_ = 1;
};

string describe(int c) {
  if (c == EOF) return "end of input";
  if (c > ' ' && c <= '~') return {'\'', char(c), '\''};
  const char* hex = "0123456789ABCDEF";
  return string("byte 0x") + hex[c / 16] + hex[c % 16] + (c > 0x7F ? ", which is not ASCII" : "");
}

// Reads fields whose squares are letters of `alphabet`. A fault throws, with its place and cause.
class FieldReader {
 public:
  FieldReader(std::istream& input, const string& alphabet) : scanner_(input), alphabet_(alphabet) {
    format_ = detect_format();
    if (format_ == Format::uva) return;
    count_ = ahead_.front().value;
    ahead_.pop_front();
  }

  Format format() const { return format_; }
  bool has_field() {
    if (format_ == Format::spoj) return fields_read_ < count_;
    return !at_end_of_input() && (peek_number(0).value > 0 || peek_number(1).value > 0);
  }

  Field read_field() try {
    ++fields_read_;
    if (at_end_of_input())
      fail(scanner_.line(), ": field " + to_string(fields_read_) + " of " + to_string(count_) +
                                " is missing at the end of input");
    const Index rows = take_side(), columns = take_side();
    Field field(rows, columns);
    for (Index row = 1; row <= rows; ++row) read_row(field, row);
    return field;
  } catch (const std::bad_alloc&) {
    fail(scanner_.line(), ": out of memory for this field");
  }

  // Call after the last field. Junk at the end of a judge's file must not fail the run.
  void finish() {
    if (format_ == Format::spoj && !at_end_of_input())
      std::cerr
          << "minesweeper: line " << (ahead_.empty() ? scanner_.line() : ahead_.front().line)
          << ": warning: the count and the sizes call for no more input; the rest is ignored\n";
  }

 private:
  struct Number {
    uint64_t value, line;
  };

  // Two numbers before the first row are UVa's size; with a third, the first is PROG0029's count.
  Format detect_format() {
    if (!is_digit(scanner_.skip_space())) reject_byte("a count or a size to come first");
    ahead_.push_back(scan_number("a number up to " + to_string(max_count), max_count));
    if (!is_digit(scanner_.skip_space())) return Format::spoj;
    const Number first = peek_number(0), second = peek_number(1);
    if (second.value == 0) return first.value == 0 ? Format::uva : Format::spoj;
    if (is_digit(scanner_.skip_space())) return Format::spoj;
    // Junk is blamed as a bad row on a new line, and as a bad third number on the same line.
    return scanner_.line() > second.line || scanner_.span(alphabet_) ? Format::uva : Format::spoj;
  }

  bool at_end_of_input() { return ahead_.empty() && scanner_.skip_space() == EOF; }

  Number peek_number(size_t index) {
    while (ahead_.size() <= index) ahead_.push_back(scan_number(a_side_, max_side));
    return ahead_[index];
  }

  Number scan_number(const string& expected, size_t limit) {
    if (!is_digit(scanner_.skip_space())) reject_byte(expected);
    uint64_t value = 0;
    for (int digits = 1; is_digit(scanner_.peek()); ++digits) {
      if (digits > 19) reject(scanner_.line(), expected, "too many digits");  // 20 may overflow.
      value = value * 10 + uint64_t(*scanner_.take(1) - '0');
    }
    if (!scanner_.at_end_of_word()) reject_byte(expected);
    if (value > limit) reject(scanner_.line(), expected, to_string(value));
    return {value, scanner_.line()};
  }

  Index take_side() {
    const Number side = peek_number(0);
    ahead_.pop_front();
    if (side.value < 1 || side.value > max_side) reject(side.line, a_side_, to_string(side.value));
    return Index(side.value);
  }

  void read_row(Field& field, Index row) {
    scanner_.skip_space();
    const size_t length = scanner_.span(alphabet_), columns = size_t(field.columns());
    const char* squares = scanner_.take(length);
    if (length != columns) reject_row(length, columns);
    field.set_row(row, squares);
    if (!scanner_.at_end_of_word()) reject_row(length, columns);
  }

  // Says why the `length` squares just taken are no row.
  [[noreturn]] void reject_row(size_t length, size_t columns) {
    const string a_row = "a row of " + to_string(columns) + " squares";
    string a_square = describe(alphabet_[0]);
    for (const char c : alphabet_.substr(1)) a_square += " or " + describe(c);
    if (length > max_side) reject(scanner_.line(), a_row, "more");
    if (!scanner_.at_end_of_word()) reject_byte(a_square);
    if (length > columns) reject(scanner_.line(), a_row, to_string(length));
    if (scanner_.peek() == EOF) reject_byte(a_row);
    scanner_.take(scanner_.span(" \t"));
    const char* gap = scanner_.span(alphabet_) > 0 ? ", then a space between squares" : "";
    reject(scanner_.line(), a_row, to_string(length) + gap);
  }

  [[noreturn]] void reject_byte(const string& expected) {
    const int c = scanner_.peek();
    const string column = c == EOF ? "" : ", column " + to_string(scanner_.column());
    fail(scanner_.line(), column + ": expected " + expected + ", found " + describe(c));
  }

  [[noreturn]] static void reject(uint64_t line, const string& expected, const string& found) {
    fail(line, ": expected " + expected + ", found " + found);
  }

  const string a_side_ = "a size from 1 to " + to_string(max_side);
  Scanner scanner_;
  const string alphabet_;
  std::deque<Number> ahead_;  // Scanned, but not yet taken.
  Format format_;
  uint64_t count_ = 0, fields_read_ = 0;
};

void solve() {
  FieldReader reader(std::cin, {mine, blank});
  for (uint64_t number = 1; reader.has_field(); ++number)
    print_answer(reader.read_field(), number, reader.format());
  reader.finish();
}

// std::cin and std::cerr stay tied to std::cout, so answers go out before any read or message.
int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);  // Gives std::cin the buffer that readsome() needs.
  try {
    std::cout.exceptions(std::ios::badbit);  // A failed write stops us while errno has its cause.
#ifdef MINESWEEPER_COMMANDS
    if (argc > 1) return commands::run(argc, argv, commands::read_boards<FieldReader>);
#endif
    (void)argc, (void)argv;  // A judge gives no arguments.
    solve();
    std::cout.flush();
  } catch (const std::exception& error) {
    std::cout.exceptions(std::ios::goodbit);
    const bool written = std::cout && std::cout.flush();  // If not, that is the fault to report.
    const std::system_error unwritten(errno, std::generic_category(), "cannot write the output");
    std::cout.rdbuf(nullptr);  // Or an old library would send a half-written buffer again.
    std::cerr << "minesweeper: " << (written ? error : unwritten).what() << '\n';
    return 1;
  }
  return 0;
}
