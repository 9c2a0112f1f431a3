// What a fight's HUD says of the two sides: names, health, wounds, and the monster's knack and stance.
#pragma once

#include "games/delve/view/arena.hpp"
#include "games/delve/view/fight_layout.hpp"

namespace clew::delve {

void draw_fight_plates(const Context& context, const Arena& arena, const FightLayout& layout);

}  // namespace clew::delve
