// A fight from its first stance to its end.
#pragma once

#include "games/delve/rules/choices.hpp"
#include "games/delve/rules/events.hpp"

namespace clew::delve {

void start_fight(const Config& config, State& state, int32_t species, Modifier modifier, Encounter encounter,
                 Events& events);
void fight_turn(const Config& config, State& state, const Strike& strike, Events& events);
/// Ends the fight that is on, and collects what it pays.
void win_fight(const Config& config, State& state, Events& events);

/// Whether the monster is an ambusher so far below the hero that one press wins the fight.
bool can_wave_off(const Config& config, const State& state);
void wave_off(const Config& config, State& state, Events& events);

/// In a fight, a drink and a failed escape each give the monster a blow that cannot be parried.
void drink(const Config& config, State& state, Events& events);
void flee(const Config& config, State& state, Events& events);

}  // namespace clew::delve
