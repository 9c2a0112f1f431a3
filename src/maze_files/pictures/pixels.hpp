// A picture in memory, and the readers of its file formats. Each throws for a picture that is damaged or too large.
#pragma once

#include <string_view>

#include "core/error.hpp"
#include "maze_files/pictures/inks.hpp"

namespace clew::maze_files {

using Pixels = maze::Grid<Colour>;
static_assert(sizeof(Colour) == 3);

/// As an eye sees it, from 0 to 255.
constexpr int brightness_of(Colour colour) {
  return (299 * colour.red + 587 * colour.green + 114 * colour.blue) / 1000;
}

/// White. Throws, before any memory is taken, for a size over the limit.
Pixels blank_picture(int64_t width, int64_t height);
Error damaged_picture(std::string_view cause);

/// What is transparent becomes white.
Pixels decode_png(std::string_view bytes);
Pixels decode_jpeg(std::string_view bytes);
/// Its first frame.
Pixels decode_gif(std::string_view bytes);
Pixels decode_bmp(std::string_view bytes);

}  // namespace clew::maze_files
