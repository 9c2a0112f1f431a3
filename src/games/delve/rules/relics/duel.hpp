// A fight of Relics as part of its run: stances are drawn, turns are played, and what they did is kept.
#pragma once

#include "games/delve/rules/choices.hpp"
#include "games/delve/rules/events.hpp"

namespace clew::delve {

/// For the fight that has just been put in the state.
void begin_duel(const Config& config, State& state, Events& events);
/// With no `strike`, the monster has a free blow.
void duel_turn(const Config& config, State& state, const std::optional<Strike>& strike, Events& events);
/// `place` is among the hero's three.
void use_skill(const Config& config, State& state, int32_t place, Events& events);

}  // namespace clew::delve
