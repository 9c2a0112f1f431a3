// The refusal timer, which praise runs down.
#pragma once

#include "games/guard/rules/state.hpp"

namespace clew::guard {

/// `Day::refusal` counts in these parts of a tick.
constexpr int32_t refusal_parts = 100;

inline int32_t count_kneeling(const Day& day) {
  return static_cast<int32_t>(std::ranges::count(day.admirers, Doing::kneeling, &Admirer::doing));
}

/// The parts that one tick of praise takes.
inline int32_t praise_rate(const DayTuning& tuning, int32_t kneeling) {
  return kneeling == 0 ? 0 : refusal_parts + (kneeling - 1) * tuning.further_kneeler_percent;
}

inline Ticks refusal_ticks(const Day& day) { return (day.refusal + refusal_parts - 1) / refusal_parts; }

inline void hear_praise(const DayTuning& tuning, Day& day, int32_t kneeling) {
  day.refusal = std::max(day.refusal - praise_rate(tuning, kneeling), 0);
  day.ledger.praise += kneeling;
}

}  // namespace clew::guard
