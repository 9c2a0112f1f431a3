// Puffballs and their bursts, cracked walls, thorns and webs.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight::descent {

constexpr int32_t roll_tiles = 3;

/// It first rolls `away`, if that is given, as far as it can.
void light_fuse(const Figures& figures, State& state, Tile tile, std::optional<Direction> away, bool is_bombardier,
                Events& events);
/// Lights a puffball, or clears a cracked wall or a web. False if the tile has none of them.
bool disturb(const Figures& figures, State& state, Tile tile, std::optional<Direction> away, Events& events);
/// Harms all on the nine tiles but an enemy in the middle that is `spared`.
void burst(const Tuning& tuning, State& state, Tile centre, const Enemy* spared, Events& events);
void burn_fuses(const Tuning& tuning, State& state, Events& events);

/// What the ground under the knight does to him.
void tread(const Tuning& tuning, State& state, Events& events);

}  // namespace clew::knight::descent
