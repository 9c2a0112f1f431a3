// A run of Descent, tick by tick and floor by floor.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"
#include "sim/game.hpp"

namespace clew::knight::descent {

/// The tuning in force on a floor: enemies wind up sooner on each.
Tuning tuning_on(const Config& config, int32_t level);

State start(const Config& config);
void play_tick(const Config& config, State& state, const sim::Input& input, Events& events);
/// A run ends with the clock or the last heart, and is a win if the goal was passed on the way.
std::optional<sim::Outcome> outcome(const State& state);

}  // namespace clew::knight::descent
