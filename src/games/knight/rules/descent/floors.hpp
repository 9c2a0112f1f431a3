// Makes a floor of Descent: nine chambers, their hazards and their enemies.
#pragma once

#include "games/knight/rules/state.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight::descent {

constexpr int32_t ids_per_level = 100;

/// What a floor has most of. The player is told before picking a charm for it.
struct Forecast {
  EnemyKind enemy;
  Ground hazard;
};

Forecast forecast(Seed seed, int32_t level);

/// Guarantees that the door is the only way into the stairs room, and that all other plain ground can be reached
/// without it, over plain ground alone. Depends on the seed, the tuning and `level` alone. A drawn floor is given as it
/// is.
Floor make_floor(const Config& config, int32_t level);

}  // namespace clew::knight::descent
