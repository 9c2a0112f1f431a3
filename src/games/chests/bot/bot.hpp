// The bots that play Once Only.
#pragma once

#include <memory>
#include <string_view>

#include "sim/game.hpp"

namespace clew::chests {

/// Keeps its right hand on the wall, remembers nothing, and opens every chest that it meets until it has the key.
constexpr std::string_view wall_follower = "wall_follower";
/// For Riddles, each with the regular bot's limits: one that ignores the clues, one that doubles no treasure, and one
/// that doubles all that it can. In the default mode they are the regular bot.
constexpr std::string_view clue_blind = "clue_blind", take_none = "take_none", take_all = "take_all";

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed);
/// For Turn About. Throws an Error for a name that is not a skill.
std::unique_ptr<sim::Player> make_bot_for_two(std::string_view name, Seed seed, sim::Seat seat);

}  // namespace clew::chests
