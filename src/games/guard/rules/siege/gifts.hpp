// The gifts that act by themselves in the course of a day. Those that bend another rule are found beside it.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard::siege {

/// Once a tick: wine, horns, frogs and geese.
void use_gifts(Turn& turn);

/// Those within earshot walk to the pit, and go on to her from there.
void blow_conch(Turn& turn, Tile pit);
/// The bookmark gives back some of her patience.
void mark_her_place(Turn& turn);

}  // namespace clew::guard::siege
