// The tips of Sisters.
#pragma once

#include "games/guard/view/look.hpp"
#include "stage/hud/prompts.hpp"

namespace clew::guard {

/// All of hers. Once a tick.
void advise_phaedra(stage::Prompts& prompts, const Sight& sight);
/// Those that the Minotaur has besides his usual ones.
void advise_her_brother(stage::Prompts& prompts, const Sight& sight);

}  // namespace clew::guard
