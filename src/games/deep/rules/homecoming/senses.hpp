// What hunters notice, and how they search for what they have lost.
#pragma once

#include "games/deep/rules/events.hpp"

namespace clew::deep {

/// In kelp, or at home.
bool is_covered(const Config& config, const State& state);

/// From how far along a clear line the lantern and the string give the fish away.
Fixed shine_of(const Config& config, const State& state);

/// The most that any hunter knows, which the HUD shows.
Awareness alarm_of(const State& state);

/// Hunters within earshot come to search there.
void make_noise(const Tuning& tuning, State& state, Point at);

void update_minds(const Config& config, State& state, Events& events);

}  // namespace clew::deep
