// What the numbers of a table stand for: 0 and 1 either way round, or the ids of Once Only.
#pragma once

#include "maze_files/inference.hpp"
#include "maze_files/text/table.hpp"

namespace clew::maze_files {

/// Whether the table is mostly digits, blanks aside.
bool holds_numbers(const Table& table);

/// Throws Undecided where the border does not show whether 0 or 1 is the wall.
Reading read_numbers(const Table& table, ReadOptions options);

}  // namespace clew::maze_files
