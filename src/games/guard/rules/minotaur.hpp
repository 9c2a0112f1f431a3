// What the player does: walking, roaring, dashing, digging and taking secret passages.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard {

constexpr Fixed minotaur_radius = 0.34_fx;
/// For how long a press that came too early is kept.
constexpr Ticks keep_press_ticks = 12;

void move_minotaur(Turn& turn, const sim::Input& input);

/// How far a roar reaches at its largest.
Fixed roar_reach(const Config& config, const Day& day, const siege::Siege* siege = nullptr);
/// How far the roar reaches at this moment: it grows, and then shrinks to nothing.
Fixed roar_radius(const Config& config, const Day& day, const siege::Siege* siege = nullptr);

}  // namespace clew::guard
