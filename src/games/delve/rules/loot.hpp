// What is won, found, bought and sold, and what it scores.
#pragma once

#include "games/delve/rules/choices.hpp"
#include "games/delve/rules/events.hpp"

namespace clew::delve {

constexpr int32_t points_a_labyrinth = 1000;
constexpr size_t wares_on_offer = 4;

/// A random item of the labyrinth, of rarity `least` or better.
Item roll_item(const Config& config, int32_t level, Rarity least, Random& random);

/// Whether winning it now would give experience and drops.
bool pays(const State& state, const Fight& fight);
void collect_spoils(const Config& config, State& state, const Fight& won, Events& events);
void open_cache(const Config& config, State& state, Events& events);

/// In gold; below zero for a sale.
int32_t cost_of(const Config& config, const State& state, const Choice& trade);
void trade(const Config& config, State& state, const Choice& choice, Events& events);

}  // namespace clew::delve
