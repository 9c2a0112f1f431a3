// A fight from its first stance to its end.
#pragma once

#include "games/delve/rules/choices.hpp"
#include "games/delve/rules/events.hpp"

namespace clew::delve {

void start_fight(const Config& config, State& state, int32_t species, Modifier modifier, Encounter encounter,
                 Events& events);
void fight_turn(const Config& config, State& state, const Strike& strike, Events& events);

/// In a fight, a drink and a failed escape each give the monster a blow that cannot be parried.
void drink(const Config& config, State& state, Events& events);
void flee(const Config& config, State& state, Events& events);

}  // namespace clew::delve
