#include "maze_files/text/text_maze.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "content/text_file.hpp"
#include "maze_files/shape.hpp"
#include "maze_files/text/alphabet.hpp"
#include "maze_files/text/blocks.hpp"
#include "maze_files/text/box_lines.hpp"
#include "maze_files/text/drawing.hpp"
#include "maze_files/text/lists.hpp"
#include "maze_files/text/micromouse.hpp"
#include "maze_files/text/numbers.hpp"
#include "maze_files/text/rows.hpp"
#include "maze_files/text/underscores.hpp"

namespace clew::maze_files {
namespace {

/// The rows of the largest maze, and as many again of words.
constexpr int32_t most_lines = 2 * largest_side;

/// The decoded text, with a web page's no-break spaces made plain, and without the selector that follows an emoji.
std::string plain_text(std::string_view bytes) {
  std::string text = content::decode_text(bytes);
  for (const auto& [odd, plain] : {std::pair<std::string_view, std::string_view>{"\u00A0", " "}, {"\uFE0F", ""}}) {
    if (text.find(odd) == std::string::npos) continue;
    std::string changed;
    for (std::string_view rest = text; !rest.empty();) {
      const bool found = rest.starts_with(odd);
      changed += found ? plain : rest.substr(0, 1);
      rest.remove_prefix(found ? odd.size() : 1);
    }
    text = std::move(changed);
  }
  return text;
}

/// Trimming can shorten any row, but a file that stops in the middle of its only short row was cut.
void check_not_cut(std::string_view text, const std::vector<Line>& rows) {
  const std::string_view last = rows.back().written;
  const size_t length = rows.front().text.size();
  if (last.data() + last.size() != text.data() + text.size() || rows.back().text.size() + 1 >= length) return;
  if (!std::all_of(rows.begin(), rows.end() - 1, [&](const Line& row) { return row.text.size() == length; })) return;
  throw Error("the file ends in the middle of a row", rows.back().number);
}

/// `text` is the whole file, where the lines are parts of it.
Reading read_lines(std::vector<Line> written, std::string_view text, const ReadOptions& options) {
  const Alphabet alphabet = find_alphabet(written, options);
  const Respelled respelled(std::move(written), alphabet);
  if (const auto rows = box_rows(respelled.lines()); !rows.empty()) return read_box_lines(rows, options);
  if (const auto rows = underscore_rows(respelled.lines()); !rows.empty()) return read_underscores(rows, options);

  std::vector<Line> rows = find_rows(respelled.lines(), options);
  check_not_cut(text, rows);
  if (std::ranges::any_of(rows, [](const Line& row) { return is_post_row(row.text); }))
    return read_drawing(rows, options);
  const int first_line = rows.front().number;
  Reading reading = read_blocks(std::move(rows), options);
  if (options.wall.empty() && !is_usual_wall(alphabet.wall) && !is_framed(reading.layout.walls)) {
    throw Error("no letter runs round this maze, so it is unclear which is the wall: name it with --wall", first_line);
  }
  if (alphabet.floor != U'.') reading.notes.insert(reading.notes.begin(), letter_text(alphabet.floor) + " is floor");
  if (alphabet.wall != U'#') reading.notes.insert(reading.notes.begin(), letter_text(alphabet.wall) + " is wall");
  return reading;
}

Reading read_table(Table table, ReadOptions options) {
  if (!table.holds_lines) {
    tidy(table);
    options.letters = 1;
  }
  if (holds_numbers(table)) return read_numbers(table, options);
  return read_lines(lines_of(table), {}, options);
}

/// Whether a line has neither the words of a title nor the digits and punctuation of a table.
bool is_drawn(std::string_view text) {
  constexpr size_t letters_sampled = 200;
  text = trimmed(text).substr(0, letters_sampled);
  const auto is_word = [](char a, char b) { return a != b && a >= 'a' && a <= 'z' && b >= 'a' && b <= 'z'; };
  return text.size() >= 3 && text.find_first_of("0123456789,;\t[]{}()\"'") == text.npos &&
         std::ranges::adjacent_find(text, is_word) == text.end();
}

/// A table or a list is the maze only if it has more rows than are drawn, since a drawing's notes may hold a small one.
std::optional<Table> find_table(std::string_view text, const ReadOptions& options) {
  int64_t drawn = 0;
  int64_t others = 0;
  Lines lines(text);
  while (const std::optional<Line> line = lines.next()) ++(is_drawn(line->text) ? drawn : others);
  if (drawn >= others) return std::nullopt;
  // With no 0 and nothing but spaces between them, 1 is a wall's letter like any other.
  if (text.find_first_of("0,;\t[({\"'") == text.npos && text.find("111") != text.npos && text.find(" 1") != text.npos)
    return std::nullopt;
  for (const auto find : {find_list, find_separated}) {
    Table table = find(text, options);
    if (std::ssize(table.rows) > std::max<int64_t>(drawn, 1)) return table;
  }
  return std::nullopt;
}

}  // namespace

Reading parse_text_maze(std::string_view bytes, const ReadOptions& options) {
  const std::string text = plain_text(bytes);
  if (is_cell_list(text)) return read_cell_list(text, options);
  if (std::optional<Table> table = find_table(text, options)) return read_table(std::move(*table), options);
  std::vector<Line> all;
  Lines lines(text);
  while (const std::optional<Line> line = lines.next()) {
    all.push_back(*line);
    if (std::ssize(all) > most_lines) check_row_count(most_lines, options.largest, line->number);
  }
  return read_lines(std::move(all), text, options);
}

std::string format_text_maze(const maze::Layout& layout, const WriteOptions& options) {
  if (options.style == TextStyle::drawing) return format_drawing(layout);
  return joined(maze::to_rows(layout), "\n") + '\n';
}

}  // namespace clew::maze_files
