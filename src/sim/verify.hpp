// Plays a replay again, and checks that it goes as it says.
#pragma once

#include <optional>

#include "sim/replay.hpp"

namespace clew::sim {

/// The first tick at which a hash or the result is not the recorded one. Hashes are a second apart.
std::optional<Ticks> first_difference(const Rulebook& rules, const Replay& replay);

}  // namespace clew::sim
