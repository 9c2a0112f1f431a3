// A maze as an SVG picture that fits a sheet of A4 or Letter paper.
#pragma once

#include <string>

#include "maze_files/options.hpp"

namespace clew::maze_files {

/// A maze of chambers between posts is drawn with thin walls, which leaves room for a pencil and spares ink. The start
/// is a disc and an exit a diamond, to tell them apart without colour.
std::string format_svg(const maze::Layout& layout, const WriteOptions& options);

}  // namespace clew::maze_files
