// Gives each wrong chest of a level a clue and its loot.
#pragma once

#include "games/chests/rules/state.hpp"

namespace clew::chests {

/// Fills in the puzzle's `chests` and `whisper`. Every clue but the liar's is true, and each rules out a chest besides
/// its own. Clues are changed until the solver finds no search that is too long.
void write_clues(const Config& config, int32_t level, const Ids& ids, Puzzle& puzzle);

}  // namespace clew::chests
