// Who stands where, and what happens when the knight or an enemy is struck.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight {

Enemy* enemy_on(Floor& floor, Tile tile);
bool has_enemy(const Floor& floor, Tile tile);

/// Walkable, with nobody on it.
bool is_free(const State& state, Tile tile);

/// Removes the enemy if the attack defeats it.
void strike_enemy(const Tuning& tuning, State& state, Enemy& enemy, Events& events);

/// A bite or a ball that travels `towards` reaches the knight.
void strike_knight(const Tuning& tuning, State& state, Attacker source, Direction towards, Events& events);

}  // namespace clew::knight
