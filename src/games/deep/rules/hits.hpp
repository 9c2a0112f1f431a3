// What an enemy's touch does.
#pragma once

#include "games/deep/rules/events.hpp"

namespace clew::deep {

/// How long an enemy is stunned by its own hit.
Ticks pause_of(const Tuning& tuning, Kind kind);

/// A turtle never is, nor a stunned enemy, nor an eel without its charge.
bool is_harmful(const Creature& creature);

void land_hits(const Config& config, State& state, Events& events);

}  // namespace clew::deep
