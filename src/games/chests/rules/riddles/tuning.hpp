// The figures of Riddles, with their ranges. assets/games/chests/riddles/tuning.toml explains them.
#pragma once

#include "core/fields.hpp"
#include "core/ranged.hpp"

namespace clew::chests {

struct TorchTuning {
  Ranged<1, 3600> most_seconds;
  Ranged<0, 3600> exit_seconds, chest_seconds, bought_seconds, flask_seconds, ladle_seconds;
  CLEW_FIELDS(most_seconds, exit_seconds, chest_seconds, bought_seconds, flask_seconds, ladle_seconds)
};

struct TreasureTuning {
  Ranged<0, 1000> key_gold, chest_gold, prize_gold;
  Ranged<1, 8> most_doublings;
  Ranged<0, 400> burn_percent;
  Ranged<0, 100> interest_percent;
  Ranged<0, 1000> most_interest;
  CLEW_FIELDS(key_gold, chest_gold, prize_gold, most_doublings, burn_percent, interest_percent, most_interest)
};

struct Levels {
  Ranged<1, 99> from, to;
  CLEW_FIELDS(from, to)
};

struct HazardTuning {
  Levels walls, warden, flood, ice, liar;
  Ranged<3, 600> toll_seconds;
  Ranged<0, 20> shifting_walls;
  RangedFixed<0.2_fx, 4_fx> warden_speed;
  Ranged<0, 600> warden_seconds, chalk_seconds;
  RangedFixed<0.2_fx, 1_fx> wading;
  RangedFixed<0.02_fx, 1_fx> grip;
  CLEW_FIELDS(walls, warden, flood, ice, liar, toll_seconds, shifting_walls, warden_speed, warden_seconds,
              chalk_seconds, wading, grip)
};

/// One for each ware, by its name.
struct Prices {
  Ranged<0, 9999> oil, chalk, thread, compass, knocker, lens, hood, flask, gauntlet, boots, wax, shell, sack, seal,
      crowbar, ladle;
  CLEW_FIELDS(oil, chalk, thread, compass, knocker, lens, hood, flask, gauntlet, boots, wax, shell, sack, seal, crowbar,
              ladle)
};

struct RiddlesTuning {
  Ranged<1, 99> goal;
  Ranged<1, 5> clues_shown;
  Ranged<4, 8> most_openings;
  Ranged<0, 20> first_chalk, bought_chalk;
  Ranged<0, 20> oil_weight;
  TorchTuning torch;
  TreasureTuning treasure;
  HazardTuning hazards;
  Prices prices;
  CLEW_FIELDS(goal, clues_shown, most_openings, first_chalk, bought_chalk, oil_weight, torch, treasure, hazards, prices)
};

}  // namespace clew::chests
