#include "maze_files/pictures/pixels.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace clew::maze_files {

Pixels blank_picture(int64_t width, int64_t height) {
  if (std::min(width, height) < 1) throw damaged_picture("it has no pixels");
  if (std::max(width, height) > largest_side)
    throw Error(fmt::format("the picture is {0}x{1} pixels; the limit is {2}x{2}", width, height, largest_side));
  return Pixels::filled(static_cast<int32_t>(width), static_cast<int32_t>(height), colour_of(floor_ink));
}

Error damaged_picture(std::string_view cause) {
  return Error(fmt::format("the picture is damaged or cut short ({})", cause));
}

}  // namespace clew::maze_files
