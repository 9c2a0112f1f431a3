// How the events that all modes share answer in picture and sound.
#pragma once

#include "games/deep/rules/state.hpp"
#include "render/looks/looks.hpp"
#include "stage/view/effects.hpp"

namespace clew::deep {

/// In blocks, for the hardest hit.
constexpr float shake_reach = 0.14F;

struct Cues {
  stage::Cue egg, dash, healed;
  render::Each<Kind, stage::Cue> hurt;
  stage::WordsLook egg_number, hurt_number, bite_number;
  CLEW_FIELDS(egg, dash, healed, hurt, egg_number, hurt_number, bite_number)
};

inline const render::Looks<Cues> cues{"games/deep/looks/cues.toml"};

}  // namespace clew::deep
