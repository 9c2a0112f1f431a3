// Where an admirer turns: at broken walls, at secret doors and in the court.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard {

/// Sets him on a path that starts where he stands.
void follow(Admirer& admirer, const Path& path);

/// At a broken wall that is new to him, he picks among his own route and two that lead through the gap.
void consider_gaps(Turn& turn, Admirer& admirer);

/// Whether he found a secret passage here that leads nearer to Ariadne, and went in.
bool try_passage(Turn& turn, Admirer& admirer);

/// Whether a kneeling spot was free. If so it is his, and he is on his way to it.
bool claim_spot(Turn& turn, Admirer& admirer);

/// Sends him to stand beside the spots.
void join_queue(const Labyrinth& maze, Admirer& admirer);

}  // namespace clew::guard
