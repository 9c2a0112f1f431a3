// How admirers come in, find their way, kneel and are scared off.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard {

constexpr Fixed admirer_radius = 0.25_fx;

/// `route` means nothing to an explorer.
void admit(Turn& turn, Kind kind, int32_t gate, int32_t route, int32_t look);

void move_admirers(Turn& turn);

/// Frightens everyone whom a roar of this radius overlaps.
void frighten(Turn& turn, Fixed radius);

/// Sends him running, away from `from`.
void scare(Turn& turn, Admirer& admirer, Point from, int32_t points);
/// He stands a roar.
void shake(Turn& turn, Admirer& admirer);

/// In blocks a second.
Fixed speed_of(const AdmirerTuning& tuning, Kind kind);

/// From this near, his eyes and his shaking give a hider away.
constexpr Fixed hider_shows_within = 3_fx;

/// A hider keeps to his bush until he reaches the court, a trap or a roar finds him, or he runs after Phaedra.
bool is_hidden(const Labyrinth& maze, const Admirer& admirer);

}  // namespace clew::guard
