// Admirers rehearse their verses as they walk, and the Minotaur overhears them.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard {

/// Its entry in the notebook.
inline std::string verse_id(int32_t verse) { return "verse_" + std::to_string(verse + 1); }

/// Adds any verse that is new to `heard`.
void overhear(Turn& turn, std::vector<int32_t>& heard);

}  // namespace clew::guard
