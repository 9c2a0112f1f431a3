// What is won, found, bought and sold, and what it scores.
#pragma once

#include "games/delve/rules/choices.hpp"
#include "games/delve/rules/events.hpp"

namespace clew::delve {

constexpr int32_t points_a_labyrinth = 1000;
constexpr size_t wares_on_offer = 4;

/// A random item of the labyrinth, of rarity `least` or better. In Relics it is one that the hero can use.
Item roll_item(const Config& config, const State& state, Rarity least, Random& random);
/// Rolls one into the pack.
void find_item(const Config& config, State& state, Rarity least, bool from_lair, Events& events);

/// The share of its experience, points and drops that a win would give now. Only in revision 1 can it be 0.
int32_t pay_percent(const Config& config, const State& state, Encounter encounter);
void collect_spoils(const Config& config, State& state, const Fight& won, Events& events);
void open_cache(const Config& config, State& state, Events& events);

/// In gold; below zero for a sale.
int32_t cost_of(const Config& config, const State& state, const Choice& trade);
void trade(const Config& config, State& state, const Choice& choice, Events& events);

}  // namespace clew::delve
