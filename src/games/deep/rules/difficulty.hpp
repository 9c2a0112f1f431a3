// What the eggs collected so far have earned, and what they have made worse.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "games/deep/rules/state.hpp"

namespace clew::deep {

CLEW_ENUM(Medal, none, bronze, silver, gold)

constexpr std::array<int32_t, 4> eggs_for_medal{0, 8, 12, 16};

constexpr Medal medal_for(int32_t eggs) {
  Medal best = Medal::none;
  for (const Medal medal : every<Medal>) {
    if (eggs >= eggs_for_medal[index_of(medal)]) best = medal;
  }
  return best;
}

constexpr int32_t eggs_per_stage = 4;
constexpr std::array<std::string_view, 4> angler_colours{"green", "yellow", "red-orange", "red"};

/// An index into `angler_colours`.
constexpr int32_t angler_stage(int32_t eggs) {
  return std::min<int32_t>(eggs / eggs_per_stage, angler_colours.size() - 1);
}

struct Difficulty {
  Fixed sight;
  Fixed enemy_light;
  Fixed enemy_speed;
};

constexpr Difficulty difficulty_at(const Tuning& tuning, int32_t eggs) {
  const auto along = [&](const auto& curve) {
    const int32_t last = static_cast<int32_t>(curve.size()) - 1;
    const int32_t from = std::min(eggs / eggs_per_stage, last);
    return lerp(curve[from], curve[std::min(from + 1, last)], Fixed::ratio(eggs % eggs_per_stage, eggs_per_stage));
  };
  const DifficultyTuning& curves = tuning.difficulty;
  return {along(curves.sight), along(curves.enemy_light), along(curves.enemy_speed)};
}

inline int32_t enemy_count(const State& state) {
  return static_cast<int32_t>(
      std::ranges::count_if(state.creatures, [](const Creature& it) { return damage_of(it.kind) > 0; }));
}

}  // namespace clew::deep
