// Walks the lines of a text that hold something, and knows their numbers.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

namespace clew::maze_files {

struct Line {
  /// Without the blanks at its end.
  std::string_view text;
  int number = 0;
  /// The length of the longest blank line between this one and the one before, if there is any.
  std::optional<size_t> blank_above;

  /// As the file has it, for messages. `text` may be respelled, and lack the first `dropped` letters.
  std::string_view written = text;
  size_t dropped = 0;

  size_t indent() const { return std::min(text.find_first_not_of(" \t"), text.size()); }
  void drop(size_t letters) {
    text.remove_prefix(letters);
    dropped += letters;
  }
};

class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  /// Nothing at the end of the text.
  std::optional<Line> next();
  /// Of the last line that `next` gave.
  int number() const { return given_; }

 private:
  std::string_view rest_;
  int passed_ = 0;
  int given_ = 0;
};

using Words = std::vector<std::string_view>;

/// What stands between spaces and tabs.
Words words_of(std::string_view text);

/// Throws "unexpected "x" in column 4: `hint`". `column` counts the letters of `text` from 0.
[[noreturn]] void refuse_letter(const Line& line, size_t column, std::string_view hint);

}  // namespace clew::maze_files
