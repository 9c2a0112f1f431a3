// The figures that a tuning file may move, with their ranges. assets/games/chests/tuning.toml explains them.
#pragma once

#include "core/fields.hpp"
#include "core/ranged.hpp"
#include "core/revisions.hpp"
#include "games/chests/rules/riddles/tuning.hpp"
#include "games/chests/rules/turns/tuning.hpp"

namespace clew::chests {

struct PlayerTuning {
  RangedFixed<0.5_fx, 8_fx> speed;
  RangedFixed<0.9_fx, 3_fx> reach;
  Ranged<30, 600> lid_ticks;
  bool thread = false;
  Ranged<0, 3600> thread_ticks;
  CLEW_FIELDS(speed, reach, lid_ticks, thread, thread_ticks)
};

struct LevelTuning {
  Ranged<1, 999> first;
  Ranged<2, 50> first_chests;
  Ranged<1, 6> steepest_gain;
  Ranged<1, 20> steep_until;
  RangedFixed<4.5_fx, 12_fx> chambers_per_chest;
  Ranged<2, 999> loops_from;
  Ranged<1, 600> par_ticks_per_block;
  CLEW_FIELDS(first, first_chests, steepest_gain, steep_until, chambers_per_chest, loops_from, par_ticks_per_block)
};

struct LandmarkTuning {
  Ranged<0, 100> first_percent, loss_percent, least_percent;
  CLEW_FIELDS(first_percent, loss_percent, least_percent)
};

struct Tuning {
  PlayerTuning player;
  LevelTuning levels;
  LandmarkTuning landmarks;
  OfMode<RiddlesTuning> riddles;
  OfMode<TurnsTuning> turns;
  CLEW_FIELDS(player, levels, landmarks, riddles, turns)
};

}  // namespace clew::chests
