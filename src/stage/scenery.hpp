// All that stands still in a maze, as meshes that are built square by square when they first come into reach.
#pragma once

#include <functional>
#include <map>

#include "maze/tile.hpp"
#include "render/scene.hpp"

namespace clew::stage {

class Scenery {
 public:
  struct Parts {
    render::Geometry surfaces;
    render::Geometry props;
  };
  /// Adds what stands on one block. It is also asked about blocks beyond the map's edge.
  using Builder = std::function<void(maze::Tile, Parts&)>;

  explicit Scenery(Builder build) : build_(std::move(build)) {}

  /// Adds what the scene's camera and fog can show. Squares left far behind are freed.
  void add_to(render::Scene& scene);
  /// A block has changed, so its neighbourhood is built again.
  void refresh(maze::Tile tile);

 private:
  struct Square {
    render::Mesh surfaces;
    render::Mesh props;
  };

  Square build(maze::Tile square) const;

  Builder build_;
  std::map<maze::Tile, Square> squares_;
};

/// A stream for a block's decoration, which is the same whenever the block is built.
Random random_for(Seed seed, maze::Tile tile);

}  // namespace clew::stage
