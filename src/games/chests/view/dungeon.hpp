// One level as it is seen: its stonework, its landmarks, its exit and their light.
#pragma once

#include "games/chests/view/masonry.hpp"
#include "stage/light_grid.hpp"

namespace clew::chests {

class Dungeon {
 public:
  Dungeon(render::Art& art, const render::Tiles& tiles, const Config& config, const State& state);
  Dungeon(const Dungeon&) = delete;

  const Masonry& masonry() const { return masonry_; }
  Tile exit() const { return exit_; }

  /// The open blocks that may show from there, nearest first.
  std::vector<Tile> blocks_seen_from(Point eye) const;
  /// `passing` are the lights of this frame alone.
  void add_to(render::Scene& scene, std::span<const Tile> seen, std::span<const stage::Light> passing);

 private:
  void add_landmark(render::Scene& scene, const Landmark& landmark) const;
  void add_exit(render::Scene& scene) const;

  Masonry masonry_;
  Tile exit_;
  Direction exit_faces_;
  stage::Scenery scenery_;
  stage::LightGrid lights_;
};

}  // namespace clew::chests
