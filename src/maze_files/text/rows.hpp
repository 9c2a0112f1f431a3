// Tells the rows of a text maze from the title above them and the notes below.
#pragma once

#include <span>
#include <vector>

#include "maze_files/options.hpp"
#include "maze_files/text/lines.hpp"

namespace clew::maze_files {

/// The lines are respelled. Throws where there are no rows, or a line could be either.
std::vector<Line> find_rows(std::span<const Line> lines, const ReadOptions& options);

}  // namespace clew::maze_files
