// The shape of the maze's walls: piers at their corners and ends, and painted stretches between.
#pragma once

#include "games/guard/view/look.hpp"
#include "stage/lighting/sun_shade.hpp"

namespace clew::guard {

/// Whether a block is wall as the maze was built. The pagoda is not.
bool is_masonry(const Labyrinth& maze, Tile tile);
/// Of a stretch between piers.
bool runs_east(const Labyrinth& maze, Tile tile);
bool is_pier(const Labyrinth& maze, Tile tile);
/// North-west, north-east, south-west or south-east. Each has a frieze of its own, which helps to tell where one is.
size_t quarter_of(const Labyrinth& maze, Tile tile);

void add_wall(render::Geometry& geometry, const render::Tiles& tiles, const Labyrinth& maze, Tile tile, Random& random);
stage::Solid solid_of_wall(const Labyrinth& maze, Tile tile);

}  // namespace clew::guard
