#include "maze_files/text/blocks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "maze_files/shape.hpp"
#include "maze_files/text/legend.hpp"

namespace clew::maze_files {
namespace {

/// Where floor is written as dots, spaces round a row mean nothing and every row must be whole.
bool is_dotted(const std::vector<Line>& rows) {
  const auto holds = [&](char letter) {
    return std::ranges::any_of(rows, [&](const Line& row) { return trimmed(row.text).find(letter) != row.text.npos; });
  };
  return holds('.') && !holds(' ');
}

void check_letters(const Line& row, const Legend& legend, size_t from) {
  for (size_t column = from; column < row.text.size(); ++column) {
    if (legend[row.text[column]] == Role::stray) refuse_letter(row, column, block_hint);
  }
}

void check_dotted_lengths(const std::vector<Line>& rows, std::string_view unit) {
  for (const Line& row : rows) {
    if (row.text.size() == rows.front().text.size()) continue;
    throw Error(fmt::format("this row has {} {}, but the first, on line {}, has {}", row.text.size(), unit,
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

bool is_wall_at(const Line& row, size_t column) { return column < row.text.size() && row.text[column] == '#'; }

/// The largest number that divides every column for which `counts(row, column)` holds.
template <class Counts>
size_t common_step(const std::vector<Line>& rows, Counts counts) {
  size_t step = 0;
  for (const Line& row : rows) {
    for (size_t column = 0; column <= row.text.size() && step != 1; ++column) {
      if (counts(row, column)) step = std::gcd(step, column);
    }
  }
  return step;
}

/// "# # #": every wall stands on every second or third column, with spaces between.
size_t spacing_of(const std::vector<Line>& rows) {
  const size_t step = common_step(rows, is_wall_at);
  if (step < 2 || step > widest_block || rows.size() < 3) return 1;
  const std::string spaces(step - 1, ' ');
  const std::string wall = '#' + spaces + '#' + spaces + '#';
  return std::ranges::any_of(rows, [&](const Line& row) { return row.text.find(wall) != row.text.npos; }) ? step : 1;
}

/// "##  ##": each letter is written twice or more to make the blocks look square. A maze that is as thick from top to
/// bottom as from side to side is just a thick one.
size_t repeats_of(const std::vector<Line>& rows) {
  const size_t step = common_step(rows, [](const Line& row, size_t column) {
    return column > 0 && is_wall_at(row, column) != is_wall_at(row, column - 1);
  });
  if (step < 2 || step > widest_block || rows.size() < 3 || rows.front().text.size() < 3 * step) return 1;
  if (2 * std::ranges::count(rows.front().text, '#') <= std::ssize(rows.front().text)) return 1;
  for (size_t y = 1; y < rows.size(); y += 2) {
    for (size_t x = 0; x < rows.front().text.size(); x += step) {
      if (is_wall_at(rows[y], x) != is_wall_at(rows[y - 1], x)) return step;
    }
  }
  return 1;
}

/// Letters that are no line from end to end might as well be walls, so they are not taken for floor.
void check_answer(Reading& reading, const std::vector<maze::Tile>& drawn, const std::vector<Line>& rows,
                  const Legend& legend, size_t letters) {
  if (drawn.empty()) return;
  if (is_answer(reading.layout, drawn)) {
    reading.notes.emplace_back("a drawn answer is floor");
    return;
  }
  const Line& row = rows[drawn.front().y];
  size_t column = drawn.front().x * letters;
  while (legend[row.text[column]] != Role::answer) ++column;
  refuse_letter(row, column, fmt::format("it draws no way from end to end, and {}", block_hint));
}

}  // namespace

Reading read_blocks(std::vector<Line> rows, const ReadOptions& options) {
  Reading reading;
  const Legend legend(rows, reading.notes);
  const bool dotted = is_dotted(rows);
  const size_t indent = std::ranges::min(rows, {}, &Line::indent).indent();
  size_t length = 0;
  for (Line& row : rows) {
    check_letters(row, legend, dotted ? row.indent() : indent);
    row.drop(dotted ? row.indent() : indent);
    length = std::max(length, row.text.size());
  }
  const size_t spacing = options.letters > 0 ? 1 : spacing_of(rows);
  const size_t letters = options.letters > 0 ? options.letters : spacing > 1 ? spacing : repeats_of(rows);
  if (letters > 1) reading.notes.push_back(fmt::format("{} letters a block", letters));
  const auto blocks_in = [&](size_t count) { return static_cast<int64_t>((count + letters - 1) / letters); };
  for (const Line& row : rows) check_size(blocks_in(row.text.size()), std::ssize(rows), options, row.number);
  if (dotted || (spacing > 1 && 2 * legend.count('.') > legend.count('#')))
    check_dotted_lengths(rows, letters > 1 ? "letters" : "blocks");
  if (!dotted) rows = with_open_rows(rows, indent + length);
  check_size(blocks_in(length), std::ssize(rows), options);

  maze::Layout& layout = reading.layout;
  layout.walls = maze::Walls::filled(static_cast<int32_t>(blocks_in(length)), static_cast<int32_t>(rows.size()));
  std::vector<maze::Tile> drawn;
  for (const maze::Tile tile : layout.walls.area()) {
    const Line& row = rows[tile.y];
    Role role = Role::floor;
    for (size_t column = tile.x * letters; column < std::min((tile.x + 1) * letters, row.text.size()); ++column) {
      role = std::max(role, legend[row.text[column]]);
    }
    layout.walls[tile] = role == Role::wall ? maze::Block::wall : maze::Block::floor;
    if (role == Role::answer) drawn.push_back(tile);
    if (role == Role::start || role == Role::exit) place_mark(layout, tile, role, row.number);
  }
  check_answer(reading, drawn, rows, legend, letters);
  return reading;
}

}  // namespace clew::maze_files
