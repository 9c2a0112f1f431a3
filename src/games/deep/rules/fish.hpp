// The fish: how it swims, and what it gets from eggs and from home.
#pragma once

#include "games/deep/rules/events.hpp"

namespace clew::deep {

/// One tick of swimming towards `way`, whose length is the share of its usual speed.
void swim(const Tuning& tuning, const Reef& reef, Fish& fish, Point way, Fixed radius = fish_radius);

/// The event for the egg that has just been counted.
EggCollected egg_collected(const Tuning& tuning, const State& state, Point at, bool from_turtle);
void collect_eggs(const Config& config, State& state, Events& events);

bool is_home(const Config& config, const State& state);
/// Whether the anemone would heal the fish now. It waits until none of its healing would be wasted.
bool can_heal(const Tuning& tuning, const State& state);
void visit_home(const Config& config, State& state, bool stay, Events& events);

}  // namespace clew::deep
