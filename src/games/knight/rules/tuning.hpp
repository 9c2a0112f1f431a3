// The figures that a tuning file may move, with their ranges. assets/games/knight/tuning.toml explains them.
#pragma once

#include "core/fields.hpp"
#include "core/random.hpp"
#include "core/ranged.hpp"
#include "core/revisions.hpp"
#include "games/knight/rules/descent/tuning.hpp"
#include "games/knight/rules/state.hpp"

namespace clew::knight {

using Duration = Ranged<1, 600>;
using Distance = Ranged<1, 12>;

struct KnightTuning {
  Duration step_ticks, shield_step_ticks, turn_ticks, attack_ticks, push_ticks, rooted_ticks, safe_ticks, stairs_ticks;
  Ranged<3, 10> sight;
  CLEW_FIELDS(step_ticks, shield_step_ticks, turn_ticks, attack_ticks, push_ticks, rooted_ticks, safe_ticks,
              stairs_ticks, sight)
};

struct AntTuning {
  Distance notice_distance, give_up_distance;
  Duration rest_ticks, wander_step_ticks, chase_step_ticks, wind_up_ticks, stun_ticks, revenge_ticks, recover_ticks;
  CLEW_FIELDS(notice_distance, give_up_distance, rest_ticks, wander_step_ticks, chase_step_ticks, wind_up_ticks,
              stun_ticks, revenge_ticks, recover_ticks)
};

struct WizardTuning {
  Distance range;
  Duration wind_up_ticks, throw_every_ticks, stun_ticks;
  Ranged<2, 60> ball_ticks_per_tile;
  CLEW_FIELDS(range, wind_up_ticks, throw_every_ticks, stun_ticks, ball_ticks_per_tile)
};

struct FloorTuning {
  Ranged<3, 4> smallest_room;
  Ranged<4, 6> largest_room;
  Ranged<0, 16> extra_corridors, corridors_to_edge;
  Ranged<1, 10> safe_distance;
  Ranged<0, 100> enemies_in_rooms_percent;
  CLEW_FIELDS(smallest_room, largest_room, extra_corridors, corridors_to_edge, safe_distance, enemies_in_rooms_percent)
};

struct Tuning {
  KnightTuning knight;
  AntTuning ant;
  WizardTuning wizard;
  FloorTuning floor;
  OfMode<descent::Figures> descent;
  CLEW_FIELDS(knight, ant, wizard, floor, descent)
};

struct Config {
  Seed seed = 0;
  Tuning tuning;
  /// A trial's one floor, and the charms that it starts him with.
  std::optional<Floor> drawn;
  std::vector<descent::Charm> kit;
};

}  // namespace clew::knight
