// Each species' knack, which makes a different part the one to hit.
#pragma once

#include <span>

#include "games/delve/rules/hero.hpp"

namespace clew::delve {

inline Knack knack_of(const Config& config, const Fight& fight) { return config.species[fight.species].knack; }

/// Where a clean hit spoils it.
std::optional<Part> answer_to(Knack knack);

/// The monster with what its knack gives it in this turn.
Fighter with_knack(const Config& config, const Fight& fight, Fighter monster);

/// After a turn's blows, a fury grows or breaks, a shell moves, and a mender or a leech heals. Returns by how much.
int32_t work_knack(const Config& config, int32_t level, Fight& fight, std::span<const Blow> blows);

}  // namespace clew::delve
