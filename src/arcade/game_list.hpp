// The games, from src/games/games.txt.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "stage/cartridge.hpp"

namespace clew::arcade {

std::span<const stage::Cartridge* const> games();

/// In any letter case. Null where there is none.
const stage::Cartridge* find_game(std::string_view id);

/// Throws an Error that lists the games where there is none.
const stage::Cartridge& game_named(std::string_view id);

/// "knight, chests, ..."
std::string game_ids();

}  // namespace clew::arcade
