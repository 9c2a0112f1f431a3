// Mazes as lists in brackets: JSON, what Python and NumPy print, or an array in a program's source.
#pragma once

#include "maze_files/text/table.hpp"

namespace clew::maze_files {

/// The largest list of rows in the text, each a list of cells or a string. It has no rows where there is none. Throws
/// where it is cut short, or another is as likely to be the maze.
Table find_list(std::string_view text, const ReadOptions& options);

}  // namespace clew::maze_files
