// Walks the lines of a text that hold something, and knows their numbers.
#pragma once

#include <optional>
#include <string_view>

namespace clew::maze_files {

struct Line {
  /// Without the blanks at its end.
  std::string_view text;
  int number = 0;
  /// The length of the longest blank line between this one and the one before, if there is any.
  std::optional<size_t> blank_above;

  size_t indent() const { return text.find_first_not_of(" \t"); }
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

/// Throws "unexpected "x" in column 4: `hint`". `column` counts bytes from 0.
[[noreturn]] void refuse_letter(const Line& line, size_t column, std::string_view hint);

}  // namespace clew::maze_files
