// What becomes of an enemy that is wounded, staggered or knocked into something.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight::descent {

/// A defeated enemy stays in the list until the tick ends, so that no reference to another goes stale.
void wound(const Tuning& tuning, State& state, Enemy& enemy, int32_t amount, Cause cause, Events& events);
/// Back by up to `tiles`, and into whatever is there. A queen does not budge.
void knock(const Tuning& tuning, State& state, Enemy& enemy, Direction away, int32_t tiles, Events& events);
void stagger(const Figures& figures, Enemy& enemy);

}  // namespace clew::knight::descent
