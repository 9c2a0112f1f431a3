// What the clock means just now: whether he is late, and what a win would be worth.
#pragma once

#include "games/knight/rules/rules.hpp"
#include "games/knight/rules/scoring.hpp"

namespace clew::knight {

constexpr Ticks last_minute = seconds(60);
/// From here on, the clock is heard.
constexpr Ticks countdown = seconds(10);

inline bool is_urgent(const State& state) { return state.ticks_left <= (state.descent ? countdown : last_minute); }

inline bool is_just_begun(const Config& config, const State& state) {
  const Ticks start = state.descent ? seconds(config.tuning.descent->clock.start_seconds) : time_limit;
  return state.subtotal == 0 && state.ticks_left == start;
}

/// He is late once he has spent more than their share of the five minutes on the floors so far, or in Descent
/// when he has too little for a floor.
inline bool is_late(const State& state) {
  if (state.descent) return state.ticks_left <= seconds(25);
  if (state.floor.drawn) return is_urgent(state);
  constexpr std::array<Ticks, last_floor> kept_for_the_rest{seconds(210), seconds(120), last_minute};
  return state.ticks_left <= kept_for_the_rest[state.level - 1];
}

/// The score if he won at this moment.
inline int32_t prize_of(const State& state) {
  return winning_score(state.subtotal, state.knight.hp, state.ticks_left / ticks_per_second);
}

}  // namespace clew::knight
