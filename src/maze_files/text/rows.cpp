#include "maze_files/text/rows.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maze_files/text/blocks.hpp"
#include "maze_files/text/drawing.hpp"
#include "maze_files/text/legend.hpp"

namespace clew::maze_files {
namespace {

constexpr bool is_block_letter(char letter) {
  return letter == '#' || letter == '.' || letter == ' ' || is_mark(letter);
}

constexpr bool is_wordy(char letter) {
  const bool alphabetic = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
  return alphabetic || (letter >= '0' && letter <= '9') || static_cast<uint8_t>(letter) >= 0x80;
}

/// Whether a line is a title or a note, as against a row with a slip in it, which must not be dropped in silence.
bool is_prose(std::string_view text) {
  constexpr size_t shortest_word = 4;
  text = trimmed(text);
  if (std::ranges::all_of(text, is_block_letter) || is_post_row(text) || text.starts_with('|')) return false;
  const bool walled = text.size() > 1 && text.starts_with('#') && text.ends_with('#');
  size_t drawn = 0;
  size_t foreign = 0;
  size_t run = 0;
  bool has_word = false;
  for (const char letter : text) {
    drawn += letter == '#' || letter == '.' || letter == '|' ? 1 : 0;
    // Two letters of some scripts are a word.
    const size_t weight = static_cast<uint8_t>(letter) >= 0x80 ? 2 : 1;
    foreign += is_block_letter(letter) ? 0 : weight;
    run = is_wordy(letter) ? run + weight : 0;
    has_word = has_word || run >= shortest_word;
  }
  return (has_word && foreign > 1) || (!walled && foreign > drawn);
}

/// Between two rows, a line that an answer runs along is a row too.
bool is_inner_row(const Line& line) {
  const auto fits = [](char letter) { return is_block_letter(letter) || may_be_on_floor(letter); };
  return !is_prose(line.text) || std::ranges::all_of(trimmed(line.text), fits);
}

/// A line next to the maze may be a row if it has a row's length and starts like one, or holds the border that the
/// maze lacks. It is not dropped.
void refuse_if_like_row(const Line& words, const Line& row) {
  if (maze::gap(words.number, row.number) != 1) return;
  const auto is_border = [&](const Line& line) {
    return 4 * std::ranges::count(line.text, '#') > 3 * std::ssize(trimmed(row.text));
  };
  const bool alike = words.text.size() == row.text.size() && words.text[words.indent()] == row.text[row.indent()];
  if (!alike && (!is_border(words) || is_border(row) || is_post_row(row.text))) return;
  throw Error(fmt::format("{} is neither a row of the maze nor clearly a title: put a blank line between them",
                          in_quotes(trimmed(words.written))),
              words.number);
}

}  // namespace

std::vector<Line> find_rows(std::span<const Line> lines, const ReadOptions& options) {
  size_t first = 0;
  size_t end = lines.size();
  while (first < end && is_prose(lines[first].text)) ++first;
  while (first < end && is_prose(lines[end - 1].text)) --end;
  if (first == end) {
    throw Error(fmt::format("no maze here: {}; --wall names another letter", block_hint),
                lines.empty() ? 0 : lines.back().number);
  }
  std::vector<Line> rows;
  for (const Line& line : lines.subspan(first, end - first)) {
    if (!is_inner_row(line))
      throw Error("expected a row of the maze, found " + in_quotes(trimmed(line.written)), line.number);
    rows.push_back(line);
    check_row_count(std::ssize(rows), options.largest, line.number);
  }
  if (first > 0) refuse_if_like_row(lines[first - 1], rows.front());
  if (end < lines.size()) refuse_if_like_row(lines[end], rows.back());
  return rows;
}

}  // namespace clew::maze_files
