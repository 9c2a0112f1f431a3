// What a chest gives in Riddles: a clue, oil, gold, or a doubling.
#pragma once

#include "games/chests/rules/events.hpp"
#include "games/chests/rules/state.hpp"

namespace clew::chests {

/// Null for the key's.
const Contents* contents_of(const Puzzle& puzzle, Tile chest);
/// The last few that were read, oldest first.
std::span<const Clue> clues_on_show(const Config& config, const Riddles& riddles);

void read_clue(Riddles& riddles, const Clue& clue, Events& events);
/// Opens it, and takes what it holds.
void loot_chest(const Config& config, State& state, Tile chest, Events& events);

}  // namespace clew::chests
