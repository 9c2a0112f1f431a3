// How the levels grow, and what each is worth.
#pragma once

#include "games/chests/rules/events.hpp"
#include "games/chests/rules/state.hpp"

namespace clew::chests {

/// In blocks. Levels stop growing here.
constexpr int32_t largest_side = 81;

struct Plan {
  int32_t side = 0;
  /// The exit takes one more dead end.
  int32_t chests = 0;
  int32_t loops = 0;

  bool operator==(const Plan&) const = default;
};

Plan plan_of(const LevelTuning& tuning, int32_t level);
/// After a player's own maze, the levels go on from the first that is larger. Those of Riddles stop growing at its
/// goal.
Plan plan_of(const Config& config, int32_t level);

bool is_own_maze(const Config& config, int32_t level);

Ticks par_of(const Config& config, int32_t level);

constexpr int32_t points_for_winning = 1000;
constexpr int32_t most_points_for_speed = 1000;

constexpr int32_t points_for(Ticks par, Ticks time) {
  return points_for_winning + static_cast<int32_t>(int64_t{most_points_for_speed} * par / (int64_t{par} + time));
}

/// Adds what the level is worth to the score, with any `treasure`.
void score_level(const Config& config, State& state, int32_t treasure, Events& events);

}  // namespace clew::chests
