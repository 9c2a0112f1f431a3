// Which charm a bot takes on the stairs.
#pragma once

#include "bots/limits.hpp"
#include "games/knight/rules/descent/floors.hpp"

namespace clew::knight::descent {

/// A place in the open offer. A novice takes the first, a regular has favourites, and an expert weighs each against
/// its hearts, its clock, the charms that it wears and what is `ahead`.
int32_t pick_charm(bots::Skill skill, const State& state, Forecast ahead);

}  // namespace clew::knight::descent
