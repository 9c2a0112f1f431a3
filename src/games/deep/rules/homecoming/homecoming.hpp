// Homecoming: three reefs, each until its tide, where an egg counts only at home.
#pragma once

#include "games/deep/rules/events.hpp"
#include "sim/game.hpp"

namespace clew::deep {

Config configure_homecoming(const sim::Setup& setup, const Tuning& tuning);

void step_homecoming(const Config& whole, State& state, const sim::Input& input, Events& events);

int32_t quota_of(const Tuning& tuning, const Homecoming& run);
/// Whether the fish is at home with the quota, and so may leave before the tide.
bool can_leave(const Config& config, const State& state);

sim::Tally tally_homecoming(const State& state);
void add_homecoming_state(const Config& config, const State& state, Value& report);

}  // namespace clew::deep
