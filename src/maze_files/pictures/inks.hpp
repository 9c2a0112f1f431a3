// The colours of a maze's picture. All but the wall's are light, so that any picture reads back as its maze.
#pragma once

#include <cstdint>

#include "maze_files/options.hpp"

namespace clew::maze_files {

struct Colour {
  uint8_t red = 0;
  uint8_t green = 0;
  uint8_t blue = 0;

  bool operator==(const Colour&) const = default;
};

/// A colour's number. Those from `first_heat` on run from near to far.
enum Ink : uint8_t { floor_ink, wall_ink, start_ink, exit_ink, solution_ink, first_heat, ink_count = first_heat + 64 };

Colour colour_of(uint8_t ink);

/// Walls, floor and heat, without the marks and the solution.
maze::Grid<uint8_t> ground_inks(const maze::Walls& walls, const maze::Distances& heat);

}  // namespace clew::maze_files
