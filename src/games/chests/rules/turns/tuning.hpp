// The figures of Turn About. assets/games/chests/turns/tuning.toml explains them.
#pragma once

#include "core/fields.hpp"
#include "core/ranged.hpp"

namespace clew::chests {

struct TurnPoints {
  Ranged<0, 20> chest, key, exit, lost_turn;
  CLEW_FIELDS(chest, key, exit, lost_turn)
};

struct TurnsTuning {
  Ranged<1, 5> rounds_to_win, most_lost_turns;
  Ranged<120, 3600> turn_ticks, first_turn_ticks;
  Ranged<0, 3600> getaway_ticks;
  Ranged<30, 600> hand_over_ticks, verdict_ticks;
  TurnPoints points;
  CLEW_FIELDS(rounds_to_win, most_lost_turns, turn_ticks, first_turn_ticks, getaway_ticks, hand_over_ticks,
              verdict_ticks, points)
};

}  // namespace clew::chests
