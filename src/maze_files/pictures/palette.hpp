// Which colours of a picture are its paper and its walls' ink.
#pragma once

#include <vector>

#include "maze_files/pictures/pixels.hpp"

namespace clew::maze_files {

CLEW_ENUM(Shade, dark, light)

struct Palette {
  Colour paper;
  Colour ink;
  /// Ink of another hue counts too. Otherwise it is taken for an answer or a mark.
  bool any_hue = false;
  /// Hardly any pixel lies between the paper and the ink, as blurring or smoothing leaves them.
  bool crisp = false;

  /// By brightness: 0 for the paper and 1 for the ink.
  double strength_of(Colour colour) const {
    return static_cast<double>(brightness_of(colour) - brightness_of(paper)) /
           (brightness_of(ink) - brightness_of(paper));
  }
};

/// Those that walls of that shade could be drawn with, likeliest first. None for a picture of one colour.
std::vector<Palette> find_palettes(const Pixels& pixels, Shade walls);

/// A wall for each pixel that has the ink at `least_strength` or more.
maze::Walls inked_pixels(const Pixels& pixels, const Palette& palette, double least_strength);

}  // namespace clew::maze_files
