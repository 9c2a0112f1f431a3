// What a chest of Riddles shows while its lid is up.
#pragma once

#include "content/phrases.hpp"
#include "games/chests/view/dungeon.hpp"
#include "stage/hud/banner.hpp"

namespace clew::chests {

/// `doubling` and `prize` come once the key is held, `nothing` after the prize, and `teeth` under the gauntlet.
enum class Find : uint8_t { key, clue, doubling, prize, nothing, teeth };

Find find_under(const Config& config, const State& state, const Lid& lid);

stage::Banner news_of(const content::Phrases& text, const Config& config, const State& state, const Dungeon& dungeon,
                      const Lid& lid);

}  // namespace clew::chests
