// Descent's own figures, with their ranges. assets/games/knight/descent/tuning.toml explains them.
#pragma once

#include "core/fields.hpp"
#include "core/ranged.hpp"

namespace clew::knight::descent {

using Span = Ranged<1, 600>;
using Award = Ranged<0, 1800>;

struct ClockFigures {
  Ranged<1, 300> start_seconds, most_seconds;
  Award stairs_ticks, queen_ticks, kill_ticks, link_ticks, trick_ticks;
  Ranged<1, 20> most_links;
  Ranged<0, 20> fade_percent;
  Span chain_ticks;
  CLEW_FIELDS(start_seconds, most_seconds, stairs_ticks, queen_ticks, kill_ticks, link_ticks, trick_ticks, most_links,
              fade_percent, chain_ticks)
};

struct Breed {
  Ranged<1, 60> toughness;
  Span step_ticks, wind_up_ticks, recover_ticks;
  Ranged<1, 8> range;
  CLEW_FIELDS(toughness, step_ticks, wind_up_ticks, recover_ticks, range)
};

struct Figures {
  ClockFigures clock;
  Span parry_ticks, parry_rest_ticks, stagger_ticks, stuck_ticks, fuse_ticks;
  Ranged<1, 8> charms;
  Ranged<0, 16> enemies;
  Ranged<0, 40> hazard_percent;
  Ranged<1, 100> floors_per_potion;
  Ranged<0, 6> brood;
  Ranged<0, 10> haste_percent;
  Breed pill_bug, wasp, spider, bombardier, nurse, queen;
  CLEW_FIELDS(clock, parry_ticks, parry_rest_ticks, stagger_ticks, stuck_ticks, fuse_ticks, charms, enemies,
              hazard_percent, floors_per_potion, brood, haste_percent, pill_bug, wasp, spider, bombardier, nurse, queen)
};

}  // namespace clew::knight::descent
