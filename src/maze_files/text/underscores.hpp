// Text mazes drawn with _ and |, in which a line is a row of cells and the walls under them.
#pragma once

#include <span>

#include "maze_files/inference.hpp"
#include "maze_files/text/lines.hpp"

namespace clew::maze_files {

/// The top edge and the rows below it. Empty where the lines hold no such drawing.
std::span<const Line> underscore_rows(std::span<const Line> lines);

Reading read_underscores(std::span<const Line> rows, const ReadOptions& options);

}  // namespace clew::maze_files
