// The quickest way across a floor that is only partly known.
#pragma once

#include <optional>
#include <set>

#include "bots/map_memory.hpp"
#include "games/knight/rules/state.hpp"

namespace clew::knight {

/// Turns take time, and a tile that is not known is hoped to be open, at a price. Never crosses `barred`,
/// and goes far round `shunned`. Both ends included; empty where known walls shut the goal off.
maze::Path hopeful_route(const bots::MapMemory& map, Tile from, Direction facing, Tile goal, std::optional<Tile> barred,
                         const std::set<Tile>& shunned);

}  // namespace clew::knight
