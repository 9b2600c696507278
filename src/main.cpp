// Minesweeper (SPOJ PROG0029, UVa 10189): replaces each '.' of a field by the number of mines ('*')
// in the eight squares around it. Linear time; a byte for each square of the largest field.

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <string>

#ifdef MINESWEEPER_COMMANDS
#include "commands/commands.hpp"
#endif

namespace {

using std::size_t;
using std::string;
using std::to_string;
using std::uint64_t;
using Byte = unsigned char;

const size_t max_side = 10000;
const size_t max_fields = 1000000000;
const uint64_t no_count = UINT64_MAX;
const size_t buffer_size = 65536;

// 16 squares where the compiler has vectors, else one. Operators act on each square alone.
// Every array has a block to spare at its end.
#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON))
using Block = Byte __attribute__((vector_size(16)));
#else
using Block = Byte;
#endif

Block load(const Byte* from) {
  Block block;
  std::memcpy(&block, from, sizeof block);
  return block;
}

void store(Byte* to, Block block) { std::memcpy(to, &block, sizeof block); }

bool any(Block block) {
  uint64_t halves[2] = {};
  std::memcpy(halves, &block, sizeof block);
  return (halves[0] | halves[1]) != 0;
}

// 1 for a mine and 0 for none, row after row, inside a border of zeros.
// One border cell is both right of a row and left of the next.
struct Field {
  size_t rows = 0, columns = 0, capacity = 0;
  std::unique_ptr<Byte[]> cells;

  size_t stride() const { return columns + 1; }
  Byte* row(size_t index) const { return &cells[1 + (index + 1) * stride()]; }

  // Lays the top and bottom border. False if out of memory.
  bool prepare() {
    const size_t size = 1 + (rows + 2) * stride() + sizeof(Block);
    if (size > capacity) {
      cells.reset();  // Never hold two fields.
      cells.reset(new (std::nothrow) Byte[size]);
      if (!cells) return false;
      capacity = size;
    }
    std::fill(cells.get(), row(0), 0);
    std::fill(row(rows), cells.get() + size, 0);
    return true;
  }
};

void check(std::FILE* file, const char* fault) {
  if (std::ferror(file)) throw std::runtime_error(string(fault) + std::strerror(errno));
}

void flush() {
  std::fflush(stdout);
  check(stdout, "cannot write the output: ");
}

bool is_digit(int c) { return c >= '0' && c <= '9'; }
bool ends_word(int c) { return c == '\n' || c == ' ' || c == '\r' || c == '\t' || c == EOF; }

// Bytes and their place. It reads only the `due` bytes that are sure to come, so it never waits
// for what nobody will type.
class Scanner {
 protected:
  explicit Scanner(std::FILE* file) : file_(file) {
    if (peek() >= 0xFE) fail(": this is UTF-16; save it as UTF-8");
    if (peek() == 0xEF) refill(3);
    if (std::memcmp(text_, "\xEF\xBB\xBF", 3) == 0) line_start_ = next_ = 3;  // Byte order mark.
  }

  void refill(size_t due) {
    end_ -= next_;
    std::memmove(text_, text_ + next_, end_);
    line_start_ -= next_;
    next_ = 0;
    end_ += std::fread(text_ + end_, 1, std::min(due, buffer_size) - end_, file_);
    check(file_, "cannot read the input: ");
    text_[end_] = '\n';  // Ends a row that the input cuts off.
  }

  int peek(size_t due = 1) {
    if (next_ == end_) refill(due);
    return next_ == end_ ? EOF : text_[next_];
  }

  int skip_space(size_t due = 1) {
    for (int previous = 0;; ++next_) {
      const int c = peek(due);
      if (c == '\n' || c == '\r') {
        if (c == '\r' || previous != '\r') ++line_;
        line_start_ = next_ + 1;
      } else if (c != ' ' && c != '\t') {
        return c;
      }
      previous = c;
    }
  }

  size_t number(const char* expected, size_t limit) {
    uint64_t value = 0;
    int digits = 0;
    for (int c = skip_space(); digits == 0 || !ends_word(c); c = peek()) {
      if (!is_digit(c)) reject_byte(expected);
      if (++digits > 19) reject(expected, "too many digits");
      value = value * 10 + uint64_t(text_[next_++] - '0');
    }
    if (value > limit) reject(expected, to_string(value));
    return size_t(value);
  }

  [[noreturn]] void fail(const string& cause) const {
    throw std::runtime_error("line " + to_string(line_) + cause);
  }

  [[noreturn]] void reject(const string& expected, const string& found, const string& column = "") {
    fail(column + ": expected " + expected + ", found " + found);
  }

  [[noreturn]] void reject_byte(const string& expected) {
    const int c = peek();
    if (c == EOF) reject(expected, "end of input");
    char found[16];
    std::snprintf(found, sizeof found, c > ' ' && c <= '~' ? "'%c'" : "byte 0x%02X", c);
    reject(expected, found, ", column " + to_string(next_ - line_start_ + 1));
  }

  std::FILE* file_;
  size_t next_ = 0, end_ = 0;  // The unread part of text_.
  uint64_t line_ = 1, line_start_ = 0;
  Byte text_[buffer_size + sizeof(Block)] = {};
};

// Fields in either judge's format. `mine` and `alias` both stand for a mine.
template <char mine, char alias = mine>
class Reader : Scanner {
 public:
  explicit Reader(std::FILE* file) : Scanner(file) { std::fill_n(ones_, max_side, 1); }

  bool counted() const { return count_ != no_count; }

  // False after the last field.
  bool read(Field& field) {
    if (!read_size(field.rows, field.columns)) return false;
    if (!field.prepare()) fail(": out of memory for this field");
    ++fields_;
    // Any field but the last is followed by at least "0 0\n".
    const size_t columns = field.columns, beyond = fields_ == count_ ? 0 : 4;
    for (Byte *row = field.row(0), *end = field.row(field.rows); row < end; row += columns + 1) {
      read_row(row, columns, size_t(end - row) + beyond);
    }
    return true;
  }

  // Junk at the end of a judge's file must not delay the answer or fail the run.
  void finish() {
    flush();
    if (!counted() || skip_space() == EOF) return;
    std::fprintf(stderr, "minesweeper: line %s: warning: more input; is the count too small?\n",
                 to_string(line_).c_str());
  }

 private:
  static bool is_square(int c) { return c == mine || c == alias || c == '.'; }

  bool read_size(size_t& rows, size_t& columns) {
    const char* size = "a size from 1 to 10000";
    const bool first = fields_ == 0;
    if (counted() ? fields_ == count_ : !first && skip_space() == EOF) return false;
    rows = first ? number("a number up to 1000000000", max_fields) : number(size, max_side);
    if (first && rows == 0 && !is_digit(skip_space())) count_ = 0;
    if (count_ == 0) return false;
    columns = number(size, max_side);
    if (!counted() && rows == 0 && columns == 0) return false;  // UVa ends so.
    const uint64_t line = line_;
    // A third word before the first row means that the first was SPOJ's count.
    if (first && (is_digit(skip_space()) || (line == line_ && !is_square(peek())))) {
      count_ = rows;
      if (count_ == 0) return false;
      rows = columns;
      columns = number(size, max_side);
    }
    if (rows > 0 && columns > 0 && rows <= max_side) return true;
    line_ = line;
    reject(size, to_string(columns > 0 ? rows : 0));
  }

  void read_row(Byte* row, size_t columns, size_t due) {
    skip_space(due);
    if (end_ - next_ <= columns) refill(due);
    const Byte* text = text_ + next_;
    const Byte* inside = ones_ + max_side - columns;  // 1 in the row, 0 from the border on.
    Block strays = {};
    for (size_t i = 0; i <= columns; i += sizeof(Block)) {
      const Block squares = load(text + i), mask = load(inside + i);
      const auto mines = Block((squares == mine) | (squares == alias));
      strays |= mask & ~(mines | Block(squares == '.'));
      store(row + i, mask & mines);
    }
    if (any(strays) || !ends_word(text[columns])) reject_row(columns);
    next_ += columns;
  }

  [[noreturn]] void reject_row(size_t columns) {
    const string row = "a row of " + to_string(columns) + " squares";
    size_t length = 0;
    for (; is_square(peek()); ++next_) {
      if (++length > max_side) reject(row, "more");
    }
    if (peek() == EOF && length < columns) reject_byte(row);
    if (!ends_word(peek())) reject_byte(string("'") + mine + "' or '.'");
    reject(row, to_string(length));
  }

  uint64_t count_ = no_count, fields_ = 0;
  Byte ones_[max_side + sizeof(Block)] = {};
};

Block sum_of_three(const Byte* cell) { return load(cell - 1) + load(cell) + load(cell + 1); }

// The border holds no mine, so a corner is counted like any other square. Each answer overwrites
// the cell above left of its square, which no later square needs.
void write_counts(Field& field) {
  const size_t stride = field.stride(), size = field.rows * stride;
  Byte* text = field.cells.get();
  for (size_t i = 0; i < size; i += sizeof(Block)) {
    const Byte* cell = text + i + stride + 1;
    const Block count =
        sum_of_three(cell - stride) + load(cell - 1) + load(cell + 1) + sum_of_three(cell + stride);
    store(text + i, load(cell) == 0 ? count + '0' : '*');
  }
  for (size_t i = field.columns; i < size; i += stride) text[i] = '\n';
  if (std::fwrite(text, 1, size, stdout) != size) flush();
}

void solve() {
  Reader<'*'> reader(stdin);
  Field field;
  for (uint64_t index = 1; reader.read(field); ++index) {
    if (index > 1) std::putchar('\n');
    if (!reader.counted()) std::fputs(("Field #" + to_string(index) + ":\n").c_str(), stdout);
    write_counts(field);
  }
  reader.finish();
}

}  // namespace

int main(int argc, char** argv) {
  static char in[buffer_size], out[buffer_size];
  std::setvbuf(stdin, in, _IOFBF, sizeof in);
  std::setvbuf(stdout, out, _IOFBF, sizeof out);
  try {
#ifdef MINESWEEPER_COMMANDS
    if (argc > 1) return commands::run<Reader, Field>(argc, argv);
#else
    (void)argc, (void)argv;
#endif
    solve();
  } catch (const std::exception& error) {
    std::fflush(stdout);  // The fields before a bad one are whole.
    std::fprintf(stderr, "minesweeper: %s\n", error.what());
    return 1;
  }
  return 0;
}
