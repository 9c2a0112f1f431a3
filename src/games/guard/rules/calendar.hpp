// What each day brings.
#pragma once

#include <algorithm>

#include "core/ticks.hpp"
#include "games/guard/rules/tuning.hpp"

namespace clew::guard {

CLEW_ENUM(Kind, plain, fast, strong, hider, explorer)

constexpr int32_t first_day_of_traps = 4;
constexpr int32_t first_day_of_passages = 5;
/// In Endless the maze stays as it is from this day on.
constexpr int32_t last_new_maze = 30;

constexpr int32_t first_day_of(Kind kind) { return std::array{1, 2, 3, 5, 6}[index_of(kind)]; }

/// The maze gains a ring of corridors every other night, up to the ninth day.
constexpr int32_t maze_size(int32_t day) { return 25 + 4 * std::min((day - 1) / 2, 4); }

/// How likely each kind is. A newcomer is common on his first day, and from the seventh everyone is.
constexpr std::array<int32_t, 5> mix_of(int32_t day) {
  std::array<int32_t, 5> weights{};
  for (const Kind kind : every<Kind>) {
    const int32_t usual = day < story_days ? 1 : 3;
    if (day >= first_day_of(kind)) weights[index_of(kind)] = day == first_day_of(kind) ? 3 : usual;
  }
  weights[index_of(Kind::plain)] = 5;
  return weights;
}

/// How long a day lasts.
inline Ticks dusk_of(const DayTuning& tuning, int32_t day) {
  return tuning.ticks * tuning.length_percent[std::min(day, story_days) - 1] / 100;
}

inline int32_t admirers_on(const DayTuning& tuning, int32_t day) {
  constexpr int32_t most = 400;
  const int32_t beyond = std::max(day - story_days, 0);
  return std::min(tuning.admirers[day - beyond - 1] + beyond * tuning.more_each_endless_day, most);
}

}  // namespace clew::guard
