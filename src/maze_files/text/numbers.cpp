#include "maze_files/text/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "maze_files/shape.hpp"
#include "maze_files/text/blocks.hpp"

namespace clew::maze_files {
namespace {

using DigitCounts = std::array<int64_t, 10>;

DigitCounts digits_of(const Table& table) {
  DigitCounts counts{};
  for (const TableRow& row : table.rows) {
    for (const char letter : row.text) {
      if (letter >= '0' && letter <= '9') ++counts[letter - '0'];
    }
  }
  return counts;
}

maze::Walls walls_if(const Table& table, char wall) {
  auto walls = maze::Walls::filled(static_cast<int32_t>(table.rows.front().text.size()),
                                   static_cast<int32_t>(table.rows.size()));
  for (const maze::Tile tile : walls.area()) {
    const std::string& text = table.rows[tile.y].text;
    if (tile.x < std::ssize(text) && text[tile.x] == wall) walls[tile] = maze::Block::wall;
  }
  return walls;
}

/// As against an open field with things standing in it, or a maze with a margin.
bool has_thin_walls(const maze::Walls& walls) {
  int64_t thick = 0;
  for (const maze::Tile tile : maze::Area{0, 0, walls.width - 1, walls.height - 1}) {
    const maze::Area square{tile.x, tile.y, 2, 2};
    bool solid = true;
    for (const maze::Tile corner : square) solid = solid && !is_open(walls, corner);
    thick += solid ? 1 : 0;
  }
  const maze::Area inside = walls.area().grown(-1);
  const std::vector<maze::Tile> ring = border_of(inside);
  const auto joins = std::ranges::count_if(ring, [&](maze::Tile tile) { return !is_open(walls, tile); });
  return 20 * thick <= std::ssize(walls.cells) && joins > 2;
}

char wall_digit(const Table& table, const ReadOptions& options) {
  if (is_framed(walls_if(table, '1'))) return '1';
  const maze::Walls zeros = walls_if(table, '0');
  if (is_framed(zeros) && has_thin_walls(zeros)) return '0';
  std::vector<Undecided::Answer> answers{{"1", options}, {"0", options}};
  for (Undecided::Answer& answer : answers) answer.options.wall = answer.label;
  throw Undecided(Error("either 1 or 0 could be the wall: choose with --wall 1 or --wall 0", table.rows.front().line),
                  std::move(answers));
}

}  // namespace

bool holds_numbers(const Table& table) {
  const DigitCounts counts = digits_of(table);
  int64_t filled = 0;
  for (const TableRow& row : table.rows)
    filled += std::ranges::count_if(row.text, [](char letter) { return letter != '.' && letter != ' '; });
  return 3 * std::accumulate(counts.begin(), counts.end(), int64_t{0}) > 2 * filled;
}

Reading read_numbers(const Table& table, ReadOptions options) {
  require(options.wall.empty() || options.wall == "0" || options.wall == "1",
          "in a table of numbers, --wall takes 0 or 1, not " + in_quotes(options.wall));
  for (const TableRow& row : table.rows) check_size(std::ssize(row.text), std::ssize(table.rows), options, row.line);
  const DigitCounts counts = digits_of(table);
  const bool has_ids = counts[4] + counts[5] + counts[6] > 0;
  const bool has_ends = !has_ids && counts[2] == 1 && counts[3] == 1;
  const char wall = !options.wall.empty()       ? options.wall.front()
                    : has_ids || counts[0] == 0 ? '1'
                                                : wall_digit(table, options);
  // What the digits from 0 on become. With no ids or ends, 2 may be an answer.
  std::string letters = has_ids ? ".....SE" : has_ends ? "..SE" : "..*";
  letters[wall - '0'] = '#';

  std::vector<Line> rows = lines_of(table);
  std::vector<std::string> texts(rows.size());
  for (size_t index = 0; index < rows.size(); ++index) {
    Line& row = rows[index];
    texts[index] = row.text;
    for (size_t column = 0; column < row.text.size(); ++column) {
      const int digit = row.text[column] - '0';
      if (digit < 0 || digit > 9) continue;
      if (digit >= std::ssize(letters)) {
        refuse_letter(row, column, "a table holds 0 and 1, with 2 and 3 for the ends, or the ids 0 to 6");
      }
      texts[index][column] = letters[digit];
    }
    row.text = texts[index];
  }
  Reading reading = read_blocks(std::move(rows), options);
  reading.notes.insert(reading.notes.begin(), fmt::format("{} is wall{}", wall,
                                                          has_ids    ? ", 5 the start and 6 an exit"
                                                          : has_ends ? ", 2 the start and 3 the exit"
                                                                     : ""));
  return reading;
}

}  // namespace clew::maze_files
