// What an enemy's touch does.
#pragma once

#include "games/deep/rules/events.hpp"

namespace clew::deep {

/// How long an enemy is stunned by its own hit.
Ticks pause_of(const Tuning& tuning, Kind kind);

/// A turtle never is, nor a stunned enemy, nor an eel without its charge, nor a vent between eruptions.
bool is_harmful(const Creature& creature);

bool would_hit(const Fish& fish, const Creature& enemy);
/// Takes the health, throws both apart and stuns the enemy.
void wound(const Tuning& tuning, State& state, Creature& enemy, int32_t damage);
void hit(const Tuning& tuning, State& state, Creature& enemy, Events& events);

void land_hits(const Config& config, State& state, Events& events);

}  // namespace clew::deep
