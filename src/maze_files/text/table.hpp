// Mazes as tables: digits in rows, or cells between commas, semicolons, tabs or spaces.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maze_files/options.hpp"
#include "maze_files/text/lines.hpp"

namespace clew::maze_files {

/// Narrower rows are sizes and places.
constexpr size_t narrowest_row = 3;

struct TableRow {
  /// A letter a cell, and a space for an empty one.
  std::string text;
  int line = 0;
  size_t cells = 0;
  size_t digits = 0;
  size_t empty = 0;
  /// The cells that are neither one letter nor a number from 0 to 9, and the last of them.
  size_t strays = 0;
  std::string stray;
  size_t stray_column = 0;
  /// Where it is a whole number.
  std::optional<int64_t> first;

  /// Takes "1", "1.0", "'#'", "true" and the like.
  void add(std::string_view cell);
};

struct Table {
  std::vector<TableRow> rows;
  /// Each row was one string, which is a line of a text maze.
  bool holds_lines = false;
};

/// Without the words above and below it. It has no rows where the text holds no table.
Table find_separated(std::string_view text, const ReadOptions& options);

/// Drops the numbering of rows and columns, and empty ones round the maze. Throws for a ragged table or a stray cell.
void tidy(Table& table);

/// They point into the table.
std::vector<Line> lines_of(const Table& table);

}  // namespace clew::maze_files
