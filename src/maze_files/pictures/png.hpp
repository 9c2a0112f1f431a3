// Writes a maze as a PNG picture that says its own scale.
#pragma once

#include <string>
#include <string_view>

#include "maze_files/options.hpp"

namespace clew::maze_files {

std::string format_png(const maze::Layout& layout, const WriteOptions& options);

/// The pixels a block of a picture that format_png wrote, or 0 for any other file.
int32_t own_scale(std::string_view bytes);

}  // namespace clew::maze_files
