// Reaching for a chest, and what comes of opening it.
#pragma once

#include "games/chests/rules/events.hpp"
#include "games/chests/rules/state.hpp"
#include "sim/input.hpp"

namespace clew::chests {

/// The chest that the player faces, if it is in reach, no wall is between and its lid is shut. None in a getaway.
std::optional<Tile> chest_in_reach(const Config& config, const State& state);
/// The chest in reach, if the button has just gone down. Once a tick.
std::optional<Tile> chest_clicked(const Config& config, State& state, const sim::Input& input);

/// Null for a chest that is shut.
const Lid* lid_at(const State& state, Tile chest);

void lower_lids(State& state);
void open_chest(const Config& config, State& state, Tile chest, Events& events);

}  // namespace clew::chests
