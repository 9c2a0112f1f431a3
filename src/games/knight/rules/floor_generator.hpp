// Makes a floor: rooms, then corridors, then what stands in them.
#pragma once

#include "games/knight/rules/state.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight {

constexpr int32_t most_rooms = 8;
constexpr int32_t tries_per_room = 20;

/// Guarantees that the door is the only way into the stairs room, and that every other open tile can be reached
/// without it. Depends on the seed, the tuning and `level` alone. A drawn floor is given as it is.
Floor generate_floor(const Config& config, int32_t level);

}  // namespace clew::knight
