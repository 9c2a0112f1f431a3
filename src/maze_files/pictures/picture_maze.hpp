// Mazes as pictures: of blocks or of thin walls, crisp or blurred, alone or on a page.
#pragma once

#include <string_view>

#include "maze_files/inference.hpp"

namespace clew::maze_files {

/// Whether the bytes open like those of any picture, even one that cannot be read.
bool is_picture(std::string_view bytes);

Reading parse_picture(std::string_view bytes, const ReadOptions& options);

}  // namespace clew::maze_files
