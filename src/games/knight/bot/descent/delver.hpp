// The bot that plays Descent.
#pragma once

#include <memory>

#include "games/knight/bot/tactics.hpp"
#include "sim/game.hpp"

namespace clew::knight::descent {

std::unique_ptr<sim::Player> make_delver(const Tactics& tactics, Seed seed);
Tactics for_descent(Tactics tactics);

}  // namespace clew::knight::descent
