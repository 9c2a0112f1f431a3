// How a bot picks its hero, its relics and its answers to events.
#pragma once

#include "games/delve/bot/percept.hpp"
#include "games/delve/bot/tactics.hpp"

namespace clew::delve {

Choice choose_option(const Tactics& tactics, const Percept& percept, Random& whim);

/// Nothing away from an event, or where no answer is worth its price.
std::optional<Choice> choose_answer(const Tactics& tactics, const Percept& percept, Random& whim);

}  // namespace clew::delve
