// Puts springs, landmarks and secret passages into a maze whose walls and routes are settled.
#pragma once

#include "core/random.hpp"
#include "games/guard/rules/labyrinth.hpp"

namespace clew::guard {

/// Given the same stream, these two put everything in the same place each day, counted from the pagoda.
void place_springs(Labyrinth& maze, Random random);
void place_landmarks(Labyrinth& maze, Random random);

/// Each passage leads from an admirers' route, far out, to a waypoint much nearer Ariadne.
void dig_passages(Labyrinth& maze, Random& random);

}  // namespace clew::guard
