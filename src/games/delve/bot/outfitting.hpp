// How a bot picks its gear, its purchases and its rewards.
#pragma once

#include "games/delve/bot/percept.hpp"
#include "games/delve/bot/tactics.hpp"

namespace clew::delve {

/// These read only the tuning and the item list of `config`, and give nothing where there is nothing to gain.
std::optional<Choice> choose_gear(const Config& config, const Tactics& tactics, const Percept& percept);
std::optional<Choice> choose_trade(const Config& config, const Tactics& tactics, const Percept& percept);

Choice choose_reward(const Config& config, const Tactics& tactics, const Percept& percept, Random& whim);

}  // namespace clew::delve
