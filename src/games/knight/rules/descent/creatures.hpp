// The pill bug, the wasp, the spider, the bombardier, the nurse and the queen.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight::descent {

constexpr Ticks dart_ticks_per_tile = 4;

/// Not for an ant or a wizard.
const Breed& breed_of(const Figures& figures, EnemyKind kind);
Enemy make_enemy(const Figures& figures, int32_t level, int32_t id, EnemyKind kind, Body body);

/// Null on a floor that has none, and once she has fallen.
const Enemy* queen_of(const Floor& floor);
/// From 1 to 3, by thirds of her toughness.
int32_t phase_of(const Enemy& queen);

/// Any enemy, ants and wizards too. What it hatches goes at the end of the floor's list.
void move_enemy(const Tuning& tuning, State& state, size_t index, Events& events);

}  // namespace clew::knight::descent
