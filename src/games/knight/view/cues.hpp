// What is heard and what flies about for a moment: dust, sparks, stars and numbers.
#pragma once

#include "stage/view/effects.hpp"

namespace clew::knight {

struct Cues {
  stage::Cue key, door, hit, defeat, hurt, blocked, ball_burst, potion, stairs, step;
  stage::WordsLook hit_points, defeat_points;
  std::vector<render::Burst> vanishing;
  render::Burst mote, moat_ring;
  CLEW_FIELDS(key, door, hit, defeat, hurt, blocked, ball_burst, potion, stairs, step, hit_points, defeat_points,
              vanishing, mote, moat_ring)
};

inline const render::Looks<Cues> cues{"games/knight/looks/cues.toml"};

}  // namespace clew::knight
