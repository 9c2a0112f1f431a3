// How a bot picks in a fight of Relics.
#pragma once

#include "games/delve/bot/percept.hpp"
#include "games/delve/bot/tactics.hpp"

namespace clew::delve {

Choice choose_in_duel(const Tactics& tactics, const Percept& percept, Random& whim);

/// As the expert does, but knowing where the blow will land.
Choice foresee_duel(const Percept& percept, Part target);

}  // namespace clew::delve
