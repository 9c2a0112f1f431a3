// The games, from src/games/games.txt.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "catalog/setups.hpp"
#include "sim/definition.hpp"
#include "sim/replay.hpp"

namespace clew::catalog {

std::span<const sim::GameDefinition* const> games();

/// In any letter case. Null where there is none.
const sim::GameDefinition* find_game(std::string_view id);

/// Throws an Error that lists the games where there is none.
const sim::GameDefinition& game_named(std::string_view id);

/// Throws an Error for a replay that is damaged, or that this Clew cannot play. Whether it is custom is worked out,
/// and not taken from the file.
sim::Replay read_playable_replay(std::string_view bytes);

/// "knight, chests, ..."
std::string game_ids();

}  // namespace clew::catalog
