// Homecoming's own figures, with their ranges. assets/games/deep/homecoming/tuning.toml explains them.
#pragma once

#include <array>

#include "games/deep/rules/figures.hpp"

namespace clew::deep {

constexpr int32_t reef_count = 3;
constexpr int32_t longest_tide_seconds = 900;
constexpr int32_t most_darts = 5;

using Span = RangedFixed<0_fx, 12_fx>;

struct ReefsTuning {
  template <int32_t least, int32_t most>
  using Each = std::array<Ranged<least, most>, reef_count>;

  Each<1, longest_tide_seconds> tide_seconds;
  Each<1, 16> quota;
  Each<0, 6> anglers, natives;
  Each<0, 30> kelp_beds, hazards;
  CLEW_FIELDS(tide_seconds, quota, anglers, natives, kelp_beds, hazards)
};

struct StringTuning {
  RangedFixed<0_fx, 0.1_fx> drag;
  Share slowest;
  Ranged<10, 200> scattering_damage;
  Duration sink_ticks;
  CLEW_FIELDS(drag, slowest, scattering_damage, sink_ticks)
};

struct SensesTuning {
  Span touch, lantern, egg, wake, noise;
  Share through_rock, unaware_pace, searching_pace;
  Duration startle_ticks, search_ticks;
  CLEW_FIELDS(touch, lantern, egg, wake, noise, through_rock, unaware_pace, searching_pace, startle_ticks, search_ticks)
};

struct DousedTuning {
  Reach sight, glow;
  Share pace;
  CLEW_FIELDS(sight, glow, pace)
};

struct DartTuning {
  Ranged<1, most_darts> count;
  Duration ticks, breath_ticks;
  RangedFixed<1_fx, 3_fx> pace;
  CLEW_FIELDS(count, ticks, breath_ticks, pace)
};

struct HazardsTuning {
  Duration glitter_ticks;
  Share net_pace;
  Duration vent_rest_ticks, vent_warning_ticks, vent_ticks, shrimp_rest_ticks;
  CLEW_FIELDS(glitter_ticks, net_pace, vent_rest_ticks, vent_warning_ticks, vent_ticks, shrimp_rest_ticks)
};

struct HomecomingTuning {
  ReefsTuning reefs;
  StringTuning string;
  SensesTuning senses;
  DousedTuning doused;
  DartTuning dart;
  HazardsTuning hazards;
  LurkerTuning barracuda, shark;
  CLEW_FIELDS(reefs, string, senses, doused, dart, hazards, barracuda, shark)
};

}  // namespace clew::deep
