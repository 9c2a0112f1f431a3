// The score: how far off the admirers were kept, less how long they praised her.
#pragma once

#include "games/guard/rules/state.hpp"

namespace clew::guard {

constexpr int32_t points_a_step = 5;
constexpr int32_t points_a_second_of_praise = 10;
constexpr int32_t points_a_day = 500;

/// `closest` is the fewest steps that he ever was from her.
constexpr int32_t scare_points(int32_t closest) { return points_a_step * closest; }

constexpr int32_t praise_cost(const Ledger& ledger) {
  return ledger.praise / ticks_per_second * points_a_second_of_praise;
}

/// A bad day costs nothing of the days before.
constexpr int32_t day_score(const Ledger& ledger) {
  return std::max(ledger.scare_points - praise_cost(ledger) + (ledger.won ? points_a_day : 0), 0);
}

inline int32_t score_of(const State& state) { return state.banked + day_score(state.day.ledger); }

}  // namespace clew::guard
