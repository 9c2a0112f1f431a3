// The figures that a tuning file may move, with their ranges. assets/games/guard/tuning.toml explains them.
#pragma once

#include <array>

#include "core/fields.hpp"
#include "core/ranged.hpp"
#include "core/revisions.hpp"

namespace clew::guard {

constexpr int32_t story_days = 7;
constexpr int32_t siege_days = 12;

using Moment = Ranged<1, 1200>;
using Spell = Ranged<60, 36'000>;
using Percent = Ranged<0, 100>;
/// In blocks a second.
using Speed = RangedFixed<0.5_fx, 8_fx>;

struct DayTuning {
  Spell ticks, refusal_ticks;
  Percent further_kneeler_percent;
  std::array<Ranged<0, 200>, story_days> admirers;
  Ranged<1, 20> more_each_endless_day;
  Percent gates_open_percent;
  Spell longest_lull_ticks;
  std::array<Ranged<10, 100>, story_days> length_percent;
  Ranged<1, story_days> first;
  CLEW_FIELDS(ticks, refusal_ticks, further_kneeler_percent, admirers, more_each_endless_day, gates_open_percent,
              longest_lull_ticks, length_percent, first)
};

struct MinotaurTuning {
  Speed speed;
  RangedFixed<1_fx, 6_fx> roar_reach, dash_length;
  Ranged<1, 6> breaths;
  Moment breath_ticks, dash_every_ticks;
  Ranged<30, 100> weak_percent;
  CLEW_FIELDS(speed, roar_reach, dash_length, breaths, breath_ticks, dash_every_ticks, weak_percent)
};

struct AdmirerTuning {
  Speed plain_speed, fast_speed, strong_speed, hider_speed, explorer_speed;
  Percent snare_percent, find_passage_percent;
  CLEW_FIELDS(plain_speed, fast_speed, strong_speed, hider_speed, explorer_speed, snare_percent, find_passage_percent)
};

struct NeedTuning {
  Spell grape_ticks, cup_ticks, his_meal_ticks, his_drink_ticks;
  Ranged<1, 8> bunches;
  Moment ripen_ticks, spring_ticks;
  Ranged<2, 60> shortest_trip_seconds, longest_trip_seconds;
  CLEW_FIELDS(grape_ticks, cup_ticks, his_meal_ticks, his_drink_ticks, bunches, ripen_ticks, spring_ticks,
              shortest_trip_seconds, longest_trip_seconds)
};

struct TrapTuning {
  Moment pit_ticks, snare_ticks, minotaur_ticks, dig_every_ticks;
  Ranged<1, 12> pits, snares;
  Ranged<0, 400> trail_blocks;
  CLEW_FIELDS(pit_ticks, snare_ticks, minotaur_ticks, dig_every_ticks, pits, snares, trail_blocks)
};

struct SiegeTuning {
  std::array<Ranged<1, 60>, siege_days> processions;
  std::array<Ranged<1, 4>, siege_days> gates;
  Ranged<1, 12> smallest;
  Ranged<0, 12> size_spread, leaders_early_days, jobs, pits, vines, suitor_nerve, haste_percent;
  Ranged<10, 200> most_in_maze;
  RangedFixed<0.25_fx, 1.25_fx> panic_reach;
  Percent stray_percent, wrestler_percent;
  Spell pit_every_ticks;
  CLEW_FIELDS(processions, gates, smallest, size_spread, leaders_early_days, jobs, pits, vines, suitor_nerve,
              haste_percent, most_in_maze, panic_reach, stray_percent, wrestler_percent, pit_every_ticks)
};

struct SistersTuning {
  Speed speed, following_speed;
  RangedFixed<1_fx, 6_fx> skip_length;
  RangedFixed<1_fx, 8_fx> seen_within, call_reach;
  RangedFixed<3_fx, 20_fx> lost_beyond;
  Moment call_every_ticks, skip_every_ticks;
  Spell belief_ticks;
  Ranged<1, 3> basket;
  CLEW_FIELDS(speed, following_speed, skip_length, seen_within, call_reach, lost_beyond, call_every_ticks,
              skip_every_ticks, belief_ticks, basket)
};

struct Tuning {
  DayTuning day;
  MinotaurTuning minotaur;
  AdmirerTuning admirers;
  NeedTuning needs;
  TrapTuning traps;
  OfMode<SiegeTuning> siege;
  OfMode<SistersTuning> sisters;
  CLEW_FIELDS(day, minotaur, admirers, needs, traps, siege, sisters)
};

}  // namespace clew::guard
