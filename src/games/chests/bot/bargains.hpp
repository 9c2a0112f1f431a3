// What a bot of Riddles thinks things are worth: the pedlar's wares, and one more doubling.
#pragma once

#include "games/chests/bot/habits.hpp"
#include "games/chests/rules/state.hpp"

namespace clew::chests {

/// A place in the open offer.
int32_t choose_ware(bots::Skill skill, const Config& config, const State& state);

/// How many steps it would go for one more chest, with the exit about so many away. 0 if it has had enough.
int32_t detour_for_treasure(const Habits& habits, const Config& config, const State& state, int32_t steps_to_exit);

}  // namespace clew::chests
