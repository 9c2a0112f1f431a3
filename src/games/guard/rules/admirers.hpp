// How admirers come in, find their way, kneel and are scared off.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard {

/// Lets in whoever is due. They come in parties, which share a gate but not a route, and grow as the day goes on.
void admit_admirers(Turn& turn);
/// `route` means nothing to an explorer.
void admit(Turn& turn, Kind kind, int32_t gate, int32_t route, int32_t look);

void move_admirers(Turn& turn);

/// Frightens everyone whom a roar of this radius overlaps.
void frighten(Turn& turn, Fixed radius);

/// In blocks a second.
Fixed speed_of(const AdmirerTuning& tuning, Kind kind);

/// From this near, his eyes and his shaking give a hider away.
constexpr Fixed hider_shows_within = 3_fx;

/// A hider keeps to his bush until he reaches the court, or a trap or a roar finds him.
bool is_hidden(const Labyrinth& maze, const Admirer& admirer);

}  // namespace clew::guard
