// What the angler sees and feels, and what the fish takes for eggs. The pictures and the bots both follow this.
#pragma once

#include "games/deep/rules/state.hpp"

namespace clew::deep {

/// The one that a player steers.
const Creature& angler_of(const State& state);
Creature& angler_of(State& state);

/// The eggs that lie free, and the lure of an angler that lies still.
std::vector<Tile> seeming_eggs(const State& state);

/// Whether `at` is under the anemone's protection.
bool is_sheltered(const Config& config, Point at);

bool angler_sees(const Config& config, const State& state, Point at);
bool angler_feels(const Tuning& tuning, const State& state, const Trace& trace);
/// The freshest that the angler feels, or null.
const Trace* latest_trace(const Tuning& tuning, const State& state);

}  // namespace clew::deep
