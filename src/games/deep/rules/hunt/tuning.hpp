// The Hunt's own figures. assets/games/deep/hunt/tuning.toml explains them.
#pragma once

#include "games/deep/rules/figures.hpp"

namespace clew::deep {

constexpr int32_t longest_half_seconds = 600;

struct HalfTuning {
  Ranged<10, longest_half_seconds> seconds;
  Duration ready_ticks, result_ticks;
  CLEW_FIELDS(seconds, ready_ticks, result_ticks)
};

struct QuarryTuning {
  RangedFixed<0_fx, 0.2_fx> drag;
  Share slowest;
  Reach shelter, flare_reach;
  Duration flare_ticks, dazzle_ticks;
  Ranged<1, 3600> flare_rest_ticks;
  CLEW_FIELDS(drag, slowest, shelter, flare_reach, flare_ticks, dazzle_ticks, flare_rest_ticks)
};

struct StalkerTuning {
  Reach sight;
  Ranged<1, 100> bite;
  Duration settle_ticks, spring_ticks;
  Share winded_pace, stung_pace;
  CLEW_FIELDS(sight, bite, settle_ticks, spring_ticks, winded_pace, stung_pace)
};

struct WakeTuning {
  Reach reach;
  RangedFixed<0_fx, 8_fx> per_egg, lying;
  Duration ticks;
  CLEW_FIELDS(reach, per_egg, lying, ticks)
};

struct HuntTuning {
  HalfTuning half;
  QuarryTuning fish;
  StalkerTuning angler;
  WakeTuning wake;
  CLEW_FIELDS(half, fish, angler, wake)
};

}  // namespace clew::deep
