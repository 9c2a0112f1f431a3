// What the clock means just now: whether he is late, and what a win would be worth.
#pragma once

#include "games/knight/rules/rules.hpp"
#include "games/knight/rules/scoring.hpp"

namespace clew::knight {

/// The clock is urgent from here on.
constexpr Ticks last_minute = seconds(60);

/// He is late once he has spent more than their share of the five minutes on the floors so far.
inline bool is_late(const State& state) {
  constexpr std::array<Ticks, last_floor> kept_for_the_rest{seconds(210), seconds(120), last_minute};
  return state.ticks_left <= kept_for_the_rest[state.level - 1];
}

/// The score if he won at this moment.
inline int32_t prize_of(const State& state) {
  return winning_score(state.subtotal, state.knight.hp, state.ticks_left / ticks_per_second);
}

}  // namespace clew::knight
