// How each creature moves.
#pragma once

#include "games/deep/rules/events.hpp"

namespace clew::deep {

/// The share of its speed that a thrown creature keeps each tick.
constexpr Fixed thrown_drag = 0.86_fx;

/// In blocks a second, when it is neither dashing nor thrown. `pace` is the difficulty's `enemy_speed`.
Fixed speed_of(const Tuning& tuning, Kind kind, Fixed pace);

/// The share of that speed at which it swims: less than all for a hunter that has not got the fish in view.
Fixed zeal_of(const Tuning& tuning, const Creature& creature);

/// Null for a creature that never dashes.
const DashTuning* dash_of(const Tuning& tuning, Kind kind);

void move_creatures(const Config& config, State& state, Events& events);

}  // namespace clew::deep
