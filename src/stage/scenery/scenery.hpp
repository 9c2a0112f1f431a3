// All that stands still in a maze, as meshes that are built square by square when they first come into reach.
#pragma once

#include <functional>
#include <map>

#include "maze/tile.hpp"
#include "render/scene/scene.hpp"

namespace clew::stage {

class Scenery {
 public:
  enum class Seen : uint8_t { from_above, from_within };

  struct Parts {
    render::Geometry surfaces;
    render::Props props;
  };
  /// Adds what stands on one block. It is also asked about blocks beyond the map's edge.
  using Builder = std::function<void(maze::Tile, Parts&)>;

  /// A square is two draw calls, so a camera that sees far does better with a larger `side`.
  explicit Scenery(Builder build, int side = 4) : build_(std::move(build)), side_(side) {}

  /// Adds what the scene's camera and fog can show. Squares left far behind are freed.
  void add_to(render::Scene& scene);
  /// Adds only the squares that hold these blocks, for a camera among walls that hide the rest.
  void add_to(render::Scene& scene, std::span<const maze::Tile> seen);
  /// A block has changed, so its neighbourhood is built again.
  void refresh(maze::Tile tile);

 private:
  struct Square {
    render::Mesh surfaces;
    render::Props props;
  };

  maze::Tile square_of(maze::Tile tile) const;
  Square build(maze::Tile square, Seen seen) const;
  float distance_to(maze::Tile square, Vec2 from) const;
  void add_squares(render::Scene& scene, std::span<const maze::Tile> squares, Seen seen);

  Builder build_;
  int side_;
  std::map<maze::Tile, Square> squares_;
};

/// A stream for a block's decoration, which is the same whenever the block is built.
Random random_for(Seed seed, maze::Tile tile);

}  // namespace clew::stage
