// The cards that stop the walk: a level's reward, and a find.
#pragma once

#include "games/delve/rules/events.hpp"
#include "games/delve/view/desk.hpp"

namespace clew::delve {

/// `age` is how long the card has been up. This one stays until the reward is chosen.
void run_reward_card(Desk& desk, Rect screen, float age);

/// For the newest item in the pack, and what lay with it. Returns whether the player is done with it.
bool run_loot_card(Desk& desk, Rect screen, const SuppliesFound& supplies, float age);
/// Gives the focus to wearing the find where that loses nothing, and otherwise to keeping it.
void focus_loot_card(const Desk& desk);

}  // namespace clew::delve
