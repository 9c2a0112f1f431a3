// The words that open a labyrinth and close a run.
#pragma once

#include "games/delve/view/desk.hpp"

namespace clew::delve {

/// "The Cellars"
std::string labyrinth_name(const Desk& desk);
/// Whom to beat here.
std::string labyrinth_goal(const Desk& desk);

/// A card over the map for the first moments of a labyrinth, which began `age` seconds ago.
void draw_arrival(const Desk& desk, Rect room, float age);

stage::Ending ending_of(const Desk& desk);

}  // namespace clew::delve
