// How a bot picks in a fight.
#pragma once

#include "games/delve/bot/percept.hpp"
#include "games/delve/bot/tactics.hpp"

namespace clew::delve {

Choice choose_in_fight(const Tuning& tuning, const Tactics& tactics, const Percept& percept, Random& whim);

/// Tries every choice on a copy of the state, and takes the one that turns out best.
Choice foresee_fight(const Config& config, const State& state);

}  // namespace clew::delve
