// What is heard, what flies about and what is said at each moment of a fight.
#pragma once

#include <array>

#include "games/delve/rules/state.hpp"
#include "stage/view/effects.hpp"

namespace clew::delve {

struct HitCues {
  stage::Cue hit, counter;
  /// Of the damage: its colour, and its size for a plain blow, an aimed one and a counter.
  Colour colour;
  std::array<float, 3> sizes{};
  CLEW_FIELDS(hit, counter, colour, sizes)
};

struct FightCues {
  render::Each<Encounter, stage::Cue> entrances;
  stage::Cue swing, dodged, parried, blocked, slain, paid, drunk, mended, fled;
  HitCues on_monster, on_hero;
  render::Burst embers, steam;
  render::Each<Modifier, float> ember_rates;
  CLEW_FIELDS(entrances, swing, dodged, parried, blocked, slain, paid, drunk, mended, fled, on_monster, on_hero, embers,
              steam, ember_rates)
};

inline const render::Looks<FightCues> fight_cues{"games/delve/looks/fight_cues.toml"};

}  // namespace clew::delve
