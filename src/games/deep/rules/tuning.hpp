// The figures that a tuning file may move, with their ranges. assets/games/deep/tuning.toml explains them.
#pragma once

#include <array>

#include "core/revisions.hpp"
#include "games/deep/rules/homecoming/tuning.hpp"
#include "games/deep/rules/hunt/tuning.hpp"

namespace clew::deep {

struct FishTuning {
  Speed speed;
  Share grip;
  Speed knock_speed;
  Duration stun_ticks, ink_ticks;
  Ranged<1, 99> heal;
  CLEW_FIELDS(speed, grip, knock_speed, stun_ticks, ink_ticks, heal)
};

struct DifficultyTuning {
  /// Each at 0, 4, 8, 12, 16 and 20 eggs.
  template <class Figure>
  using Curve = std::array<Figure, 6>;

  Curve<Reach> sight;
  Curve<Share> enemy_light;
  Curve<RangedFixed<0.5_fx, 4_fx>> enemy_speed;
  Ranged<0, 3> jellyfish_per_egg;
  Ranged<1, 99> second_angler_eggs;
  CLEW_FIELDS(sight, enemy_light, enemy_speed, jellyfish_per_egg, second_angler_eggs)
};

struct AnglerTuning {
  Speed speed;
  Duration pause_ticks;
  Ranged<1, 1000> ambush_one_in;
  Duration ambush_ticks;
  Ranged<0, 99> lunge_eggs;
  DashTuning dash;
  CLEW_FIELDS(speed, pause_ticks, ambush_one_in, ambush_ticks, lunge_eggs, dash)
};

struct JellyfishTuning {
  Speed blue_speed, green_speed;
  Duration pause_ticks;
  CLEW_FIELDS(blue_speed, green_speed, pause_ticks)
};

struct TurtleTuning {
  Speed speed;
  CLEW_FIELDS(speed)
};

struct ReefTuning {
  Ranged<7, 31> chambers;
  Ranged<0, 200> openings;
  Ranged<0, 12> grottos;
  Ranged<16, 32> eggs;
  Ranged<0, 4> turtles;
  Ranged<1, 3> eggs_per_turtle;
  Ranged<0, 12> eels, octopuses;
  Ranged<0, 30> jellyfish, kelp_beds, currents;
  Share kelp_speed;
  Speed current_speed;
  Ranged<2, 12> safe_distance;
  CLEW_FIELDS(chambers, openings, grottos, eggs, turtles, eggs_per_turtle, eels, octopuses, jellyfish, kelp_beds,
              currents, kelp_speed, current_speed, safe_distance)
};

struct Tuning {
  FishTuning fish;
  DifficultyTuning difficulty;
  AnglerTuning angler;
  LurkerTuning eel, octopus;
  JellyfishTuning jellyfish;
  TurtleTuning turtle;
  ReefTuning reef;
  OfMode<HomecomingTuning> homecoming;
  OfMode<HuntTuning> hunt;
  CLEW_FIELDS(fish, difficulty, angler, eel, octopus, jellyfish, turtle, reef, homecoming, hunt)
};

}  // namespace clew::deep
