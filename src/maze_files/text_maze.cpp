#include "maze_files/text_maze.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "content/text_file.hpp"
#include "core/text.hpp"
#include "maze_files/drawing.hpp"
#include "maze_files/lines.hpp"
#include "maze_files/marks.hpp"

namespace clew::maze_files {
namespace {

constexpr std::string_view block_hint = "a maze is drawn with # for wall, . or space for floor, S and E";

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
    foreign += is_block_letter(letter) ? 0 : 1;
    run = is_wordy(letter) ? run + 1 : 0;
    has_word = has_word || run >= shortest_word;
  }
  return (has_word && foreign > 1) || (!walled && foreign > drawn);
}

/// The decoded text, with the no-break spaces of a web page made plain.
std::string plain_text(std::string_view bytes) {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  std::string text = content::decode_text(bytes);
  if (text.find(no_break_space) == std::string::npos) return text;
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    const bool space = rest.starts_with(no_break_space);
    plain += space ? ' ' : rest.front();
    rest.remove_prefix(space ? no_break_space.size() : 1);
  }
  return plain;
}

/// A line next to the maze that has a row's length and starts like one may be either, so it is not dropped.
void refuse_if_like_row(const std::optional<Line>& words, const Line& row) {
  if (!words || maze::gap(words->number, row.number) != 1 || words->text.size() != row.text.size()) return;
  if (words->text[words->indent()] != row.text[row.indent()]) return;
  throw Error(fmt::format("{} is neither a row of the maze nor clearly a title: put a blank line between them",
                          in_quotes(trimmed(words->text))),
              words->number);
}

/// The lines between the title and the closing notes.
std::vector<Line> find_rows(std::string_view text, const ReadOptions& options) {
  std::vector<Line> rows;
  std::optional<Line> title;
  std::optional<Line> note;
  Lines lines(text);
  while (const std::optional<Line> line = lines.next()) {
    if (is_prose(line->text)) {
      if (rows.empty()) title = line;
      if (!rows.empty() && !note) note = line;
      continue;
    }
    if (note) throw Error("expected a row of the maze, found " + in_quotes(trimmed(note->text)), note->number);
    rows.push_back(*line);
    if (std::ssize(rows) > options.largest) {
      throw Error(fmt::format("the maze has more than {0} rows; the limit is {0}x{0} blocks", options.largest),
                  line->number);
    }
  }
  if (rows.empty()) throw Error(fmt::format("no maze here: {}", block_hint), lines.number());
  refuse_if_like_row(title, rows.front());
  refuse_if_like_row(note, rows.back());
  return rows;
}

/// Where floor is written as dots, spaces round a row mean nothing and every row must be whole.
bool is_dotted(const std::vector<Line>& rows) {
  const auto holds = [&](char letter) {
    return std::ranges::any_of(rows, [&](const Line& row) { return trimmed(row.text).find(letter) != row.text.npos; });
  };
  return holds('.') && !holds(' ');
}

void check_letters(const Line& row) {
  const auto stray = std::find_if_not(row.text.begin() + row.indent(), row.text.end(), is_block_letter);
  if (stray != row.text.end()) refuse_letter(row, stray - row.text.begin(), block_hint);
}

void check_dotted_lengths(const std::vector<Line>& rows) {
  for (const Line& row : rows) {
    if (row.text.size() == rows.front().text.size()) continue;
    throw Error(fmt::format("this row has {} blocks, but the first, on line {}, has {}", row.text.size(),
                            rows.front().number, rows.front().text.size()),
                row.number);
  }
}

/// Where spaces are floor, a blank line exactly as wide as the maze is a row of it.
std::vector<Line> with_open_rows(const std::vector<Line>& rows, size_t line_length) {
  std::vector<Line> all;
  for (const Line& row : rows) {
    if (!all.empty() && row.blank_above == line_length) all.push_back({"", row.number - 1});
    all.push_back(row);
  }
  return all;
}

/// Trimming can shorten any row, but a file that stops in the middle of its only short row was cut.
void check_not_cut(std::string_view text, const std::vector<Line>& rows) {
  const std::string_view last = rows.back().text;
  const size_t length = rows.front().text.size();
  if (last.data() + last.size() != text.data() + text.size() || last.size() + 1 >= length) return;
  if (!std::all_of(rows.begin(), rows.end() - 1, [&](const Line& row) { return row.text.size() == length; })) return;
  throw Error("the file ends in the middle of a row", rows.back().number);
}

maze::Layout read_blocks(std::vector<Line> rows, const ReadOptions& options) {
  const bool dotted = is_dotted(rows);
  const size_t indent = std::ranges::min(rows, {}, &Line::indent).indent();
  size_t width = 0;
  for (Line& row : rows) {
    check_size(std::ssize(trimmed(row.text)), std::ssize(rows), options, row.number);
    check_letters(row);
    const size_t tab = row.text.find('\t', indent);
    if (!dotted && tab != std::string_view::npos) refuse_letter(row, tab, block_hint);
    row.text.remove_prefix(dotted ? row.indent() : indent);
    width = std::max(width, row.text.size());
  }
  if (dotted) check_dotted_lengths(rows);
  if (!dotted) rows = with_open_rows(rows, indent + width);
  check_size(static_cast<int64_t>(width), std::ssize(rows), options);

  maze::Layout layout{maze::Walls::filled(static_cast<int32_t>(width), static_cast<int32_t>(rows.size()))};
  for (int32_t y = 0; y < layout.walls.height; ++y) {
    for (int32_t x = 0; x < std::ssize(rows[y].text); ++x) {
      const char letter = rows[y].text[x];
      layout.walls[{x, y}] = letter == '#' ? maze::Block::wall : maze::Block::floor;
      if (is_mark(letter)) read_mark(layout, {x, y}, letter, rows[y].number);
    }
  }
  return layout;
}

}  // namespace

maze::Layout parse_text_maze(std::string_view bytes, const ReadOptions& options) {
  const std::string text = plain_text(bytes);
  const std::vector<Line> rows = find_rows(text, options);
  check_not_cut(text, rows);
  const bool drawn = std::ranges::any_of(rows, [](const Line& row) { return is_post_row(row.text); });
  return drawn ? read_drawing(rows, options) : read_blocks(rows, options);
}

std::string format_text_maze(const maze::Layout& layout, const WriteOptions& options) {
  if (options.style == TextStyle::drawing) return format_drawing(layout);
  return joined(maze::to_rows(layout), "\n") + '\n';
}

}  // namespace clew::maze_files
