// Chooses the keys that follow a route and touch nothing, by imagining the next half second for each.
#pragma once

#include <array>

#include "games/deep/bot/navigator.hpp"
#include "sim/input.hpp"

namespace clew::deep {

constexpr int32_t move_count = 9;

/// No key, then the eight ways.
sim::Input keys_of(int32_t move);

int32_t best_move(const Tuning& tuning, const Knowledge& known, const Situation& now, const Route& route, int32_t held);

}  // namespace clew::deep
