// What the knight is after: the key, the potions, the door and the stairs.
#pragma once

#include <vector>

#include "games/knight/view/look.hpp"
#include "stage/lighting/light_grid.hpp"
#include "stage/view/effects.hpp"

namespace clew::knight {

class Treasures {
 public:
  Treasures(render::Art& art, stage::Effects& effects, const Floor& floor);

  void rattle_door() { since_rattle_ = 0; }
  void animate(const Sight& sight, float dt);
  void add_to(render::Scene& scene, const Sight& sight, std::vector<stage::Light>& lights) const;

 private:
  void add_key(render::Scene& scene, const Sight& sight, std::vector<stage::Light>& lights) const;
  void add_door(render::Scene& scene, const Floor& floor) const;

  render::Art& art_;
  stage::Effects& effects_;
  float time_ = 0;
  float since_rattle_ = long_ago;
  float since_key_;
  float since_unlocking_;
};

}  // namespace clew::knight
