// The stonework of a level: floors, walls, piers, arches and niches, in a style for each quarter of the maze.
#pragma once

#include "games/chests/rules/landmarks.hpp"
#include "games/chests/view/depths.hpp"
#include "stage/scenery/scenery.hpp"

namespace clew::chests {

/// Every other block of a passage has one.
constexpr bool has_room_for_arch(Tile tile) { return (tile.x + tile.y) % 2 != 0; }

/// It knows only the walls and the landmarks, and so cannot say anything of a chest.
struct Masonry {
  render::Art& art;
  const render::Tiles& tiles;
  maze::Walls walls;
  std::vector<Landmark> landmarks;
  Seed seed;
  int32_t level;
  const Depth& depth;
  /// Half of its arches are gone, which pays for the shading of water or ice.
  bool ruined;

  /// Null where there is none.
  const Landmark* landmark_at(Tile tile) const;
  const Quarter& quarter(int32_t number) const;
  const Quarter& quarter_at(Tile tile) const { return quarter(quarter_of(walls, tile)); }
  Stone stone_at(Tile tile) const { return quarter_at(tile).stone; }
  /// All that is seen from inside a block belongs to it, its walls' faces too.
  void build(Tile tile, stage::Scenery::Parts& parts) const;
  /// For a camera above it: a bare floor, or a wall that is cut off at `height`.
  void build_roofless(Tile tile, render::Geometry& surfaces, float height) const;
};

}  // namespace clew::chests
