// When admirers come. Each draws his own kind, gate and route, and then they set out so as to reach her in parties.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard {

/// Everyone who will come today, in the order in which they enter.
std::vector<Guest> invite_guests(Turn& turn);

/// Lets in whoever is due.
void admit_admirers(Turn& turn);

}  // namespace clew::guard
