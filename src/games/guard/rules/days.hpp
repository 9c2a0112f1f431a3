// Dawn and night.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard {

/// Starts day `state.level`, with the walls of `state.unmended` still broken.
void dawn(const Config& config, State& state);

/// Banks the score, mends half of the broken walls, and starts the next day.
void pass_night(const Config& config, State& state);

}  // namespace clew::guard
