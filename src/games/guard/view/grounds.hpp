// All that stands still on one day: floors, walls, the pagoda, statues and plants, and the shadows that they cast.
#pragma once

#include <optional>
#include <vector>

#include "games/guard/view/weather.hpp"
#include "stage/lighting/sun_shade.hpp"
#include "stage/scenery/scenery.hpp"

namespace clew::guard {

class Grounds {
 public:
  Grounds(render::Art& art, const Sight& sight);
  Grounds(const Grounds&) = delete;

  /// Brings its gaps into line with the day's. Online, a wall that was shown broken may turn out to stand.
  void show_gaps(const std::vector<Tile>& broken);
  /// The scene must have its camera and light.
  void add_to(render::Scene& scene);

 private:
  struct Prop {
    std::string_view name;
    Vec3 at;
    float scale = 1;
    float heading = pi;
  };

  bool stands(Tile tile) const;
  std::optional<Prop> prop_at(Tile tile) const;
  std::optional<Prop> prop_outside(Tile tile, Random& random) const;
  std::string_view floor_at(Tile tile, Random& random) const;
  void build(Tile tile, stage::Scenery::Parts& parts) const;
  void cast_shadows();

  render::Art& art_;
  const render::Tiles& tiles_;
  Labyrinth maze_;
  std::vector<Tile> vines_;
  int32_t day_;
  const Season& season_;
  Seed seed_;
  std::vector<Tile> broken_;
  stage::Scenery scenery_;
  stage::SunShade shade_;
};

}  // namespace clew::guard
