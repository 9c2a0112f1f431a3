// What the plates of a fight say in Relics.
#pragma once

#include "games/delve/rules/relics/bout.hpp"
#include "games/delve/view/fight_plates.hpp"

namespace clew::delve {

void add_duel_words(const Context& context, const Bout& bout, FightWords& words);

}  // namespace clew::delve
