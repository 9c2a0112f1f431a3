// Text mazes drawn with box-drawing lines, with or without a line of text for each row of cells.
#pragma once

#include <span>

#include "maze_files/inference.hpp"
#include "maze_files/text/lines.hpp"

namespace clew::maze_files {

/// Of respelled lines. Empty where they hold no such drawing, or only a frame round a title.
std::span<const Line> box_rows(std::span<const Line> lines);

Reading read_box_lines(std::span<const Line> rows, const ReadOptions& options);

}  // namespace clew::maze_files
