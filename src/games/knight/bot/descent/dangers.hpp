// When a bot expects the next blow.
#pragma once

#include "games/knight/bot/percept.hpp"

namespace clew::knight::descent {

/// The ticks until the next blow reaches `tile`, from what was seen `age` ticks ago.
std::optional<Ticks> next_blow(const Tuning& tuning, const Percept& seen, Tile tile, Ticks age);

}  // namespace clew::knight::descent
