// Text mazes drawn as posts and thin walls, such as the +--+ and o---o of micromouse files.
#pragma once

#include <span>
#include <string>

#include "maze_files/inference.hpp"
#include "maze_files/text/lines.hpp"

namespace clew::maze_files {

/// Whether a line looks like posts and the walls between them.
bool is_post_row(std::string_view text);

/// Each cell, wall and post becomes a block, so 16x16 cells are 33x33 blocks.
Reading read_drawing(std::span<const Line> rows, const ReadOptions& options);

/// Throws for a maze that is not made of cells between posts.
std::string format_drawing(const maze::Layout& layout);

}  // namespace clew::maze_files
