// One level as it is seen: its stonework, its landmarks and ornaments, its exit and their light.
#pragma once

#include "games/chests/view/golden_thread.hpp"
#include "games/chests/view/ornaments.hpp"
#include "stage/lighting/light_grid.hpp"

namespace clew::chests {

class Dungeon {
 public:
  Dungeon(render::Art& art, const render::Tiles& tiles, const Config& config, const State& state);
  Dungeon(const Dungeon&) = delete;

  const Masonry& masonry() const { return masonry_; }
  Tile exit() const { return exit_; }
  const GoldenThread& thread() const { return thread_; }

  /// The open blocks that may show from there, nearest first.
  std::vector<Tile> blocks_seen_from(Point eye) const;
  /// The nearest that is close, in view and not behind a wall; or null.
  const Landmark* landmark_in_view(const State& state) const;
  void add_lamps(stage::LightGrid& lights) const;
  /// Gives the scene its stone and its air.
  void dress(render::Scene& scene) const;
  /// `passing` are the lights of this frame alone.
  void add_to(render::Scene& scene, std::span<const Tile> seen, std::span<const stage::Light> passing);

 private:
  void add_fixture(render::Scene& scene, const std::string& name, Tile at, Direction facing, Colour hue) const;
  void add_exit(render::Scene& scene) const;

  Masonry masonry_;
  Tile exit_;
  Direction exit_faces_;
  GoldenThread thread_{masonry_.walls, exit_};
  std::vector<Ornament> ornaments_ = place_ornaments(masonry_);
  stage::Scenery scenery_;
  stage::LightGrid lights_;
};

}  // namespace clew::chests
