#include "maze_files/text/lines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::maze_files {

std::optional<Line> Lines::next() {
  std::optional<size_t> blank;
  while (!rest_.empty()) {
    const std::string_view whole = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(whole.size() + 1, rest_.size()));
    ++passed_;
    if (const std::string_view held = trimmed(whole); !held.empty()) {
      given_ = passed_;
      return Line{whole.substr(0, held.data() - whole.data() + held.size()), given_, blank};
    }
    blank = std::max(blank.value_or(0), whole.size());
  }
  return std::nullopt;
}

Words words_of(std::string_view text) {
  Words words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(" \t")));
  }
  return words;
}

void refuse_letter(const Line& line, size_t column, std::string_view hint) {
  column += line.dropped;
  std::string_view rest = line.written;
  for (size_t passed = 0; passed < column; ++passed) take_letter(rest);
  std::string letter;
  append_letter(letter, take_letter(rest).value_or(replacement_letter));
  throw Error(
      fmt::format("unexpected {} in column {}: {}", letter == "\t" ? "tab" : in_quotes(letter), column + 1, hint),
      line.number);
}

}  // namespace clew::maze_files
