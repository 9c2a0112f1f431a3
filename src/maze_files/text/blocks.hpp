// Text mazes in which a block is a letter, or a few letters side by side.
#pragma once

#include <vector>

#include "maze_files/inference.hpp"
#include "maze_files/text/lines.hpp"

namespace clew::maze_files {

constexpr std::string_view block_hint = "a maze is drawn with # for wall, . or space for floor, S and E";

/// The rows are respelled.
Reading read_blocks(std::vector<Line> rows, const ReadOptions& options);

}  // namespace clew::maze_files
