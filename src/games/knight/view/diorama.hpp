// All of a floor that stands still: its ground, walls, props and lamps.
#pragma once

#include <span>
#include <vector>

#include "games/knight/view/decor.hpp"
#include "games/knight/view/look.hpp"
#include "stage/lighting/light_grid.hpp"
#include "stage/scenery/scenery.hpp"

namespace clew::knight {

class Diorama {
 public:
  Diorama(render::Graphics& graphics, const Sight& sight);
  Diorama(const Diorama&) = delete;

  const Decor& decor() const { return decor_; }
  /// Sets the scene's light and fog too. `moving` are this frame's other lights.
  void add_to(render::Scene& scene, const Sight& sight, std::span<const stage::Light> moving);
  /// One ring of wall stands round the floor, and beyond it lies the moat.
  bool is_moat(Tile tile) const { return !floor_.walls.area().grown(1).contains(tile); }

 private:
  bool is_wall(Tile tile) const { return !is_open(floor_.walls, tile) && !is_moat(tile); }
  void place_lamps();
  float layer(std::string_view part, Random& random) const;
  void build_ground(Tile tile, stage::Scenery::Parts& parts, Random& random) const;
  void build_hollow(Tile tile, render::Props& props) const;
  void build_moat(Tile tile, stage::Scenery::Parts& parts, Random& random) const;
  void build_wall(Tile tile, stage::Scenery::Parts& parts, Random& random) const;
  void furnish_wall(Tile tile, render::Props& props, Random& random) const;
  /// On a wall, and made smaller if it would rise more than `headroom`.
  void stand_prop(render::Props& props, std::string_view name, Vec2 at, float scale, float headroom,
                  Random& random) const;

  render::Art& art_;
  const Decor& decor_;
  /// Its own, so that only one floor's are in memory.
  render::Tiles tiles_;
  /// Without its cracked walls, which do not last.
  Floor floor_;
  Seed seed_;
  std::vector<Tile> lamps_;
  stage::Scenery scenery_;
  stage::LightGrid lights_;
};

}  // namespace clew::knight
