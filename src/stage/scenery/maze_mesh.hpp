// The floors, walls and ceilings of a maze, block by block. A texture's layer covers one block, or one face of one.
#pragma once

#include <functional>

#include "maze/walls.hpp"
#include "render/gl/mesh.hpp"

namespace clew::stage {

struct Finish {
  float layer = 0;
  Colour tint{1};
  /// Quarter turns of a floor's, top's or ceiling's texture, so that one picture serves as four.
  int turns = 0;
};

struct WallShape {
  float height = 1;
  /// How far the top is rounded off, and the corners with it. At 0 a wall is a plain block.
  float bevel = 0;
  /// How far its edges wander.
  float roughness = 0;
  /// The light at its foot, as a share of that at its top.
  float foot_shade = 0.6F;
  /// False for walls that reach a ceiling.
  bool has_top = true;
};

using IsWall = std::function<bool(maze::Tile)>;

void add_floor(render::Geometry& geometry, maze::Tile tile, const Finish& finish, float height = 0);
void add_ceiling(render::Geometry& geometry, maze::Tile tile, const Finish& finish, float height);

/// Only the faces that show. Where a rounded or rough wall draws back from the floor, `under` fills the gap.
void add_wall(render::Geometry& geometry, maze::Tile tile, const IsWall& is_wall, const WallShape& shape,
              const Finish& side, const Finish& top, const Finish& under = {});

}  // namespace clew::stage
