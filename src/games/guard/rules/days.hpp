// Dawn and night.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard {

/// Starts day `state.level`, with the walls of `state.unmended` still broken.
void dawn(const Config& config, State& state);

/// Of a run that begins on this day.
State first_dawn(const Config& config, int32_t level);

/// Banks the score, mends half of the broken walls, and starts the next day. In Siege it mends them all, and
/// the day waits for the night's work.
void pass_night(const Config& config, State& state);

}  // namespace clew::guard
