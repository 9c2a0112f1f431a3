// The bots of Riddles.
#pragma once

#include <memory>

#include "games/chests/bot/habits.hpp"
#include "sim/game.hpp"

namespace clew::chests {

std::unique_ptr<sim::Player> make_riddler(const Habits& habits, Seed seed);

}  // namespace clew::chests
