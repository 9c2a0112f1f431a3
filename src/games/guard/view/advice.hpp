// Which tip the player needs just now.
#pragma once

#include "games/guard/view/look.hpp"
#include "stage/hud/prompts.hpp"

namespace clew::guard {

/// Once a tick.
void advise(stage::Prompts& prompts, const Sight& sight, bool may_roar);

}  // namespace clew::guard
