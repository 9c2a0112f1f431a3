// What Relics adds to the reports that programs read, and to the checks on a saved state.
#pragma once

#include "games/delve/rules/state.hpp"

namespace clew::delve {

void add_quest_result(const State& state, Value& details);
void add_quest_report(const Config& config, const State& state, Value& report);
/// All but where the blow will land.
void add_duel_report(const Config& config, const State& state, Value& report);

/// In any mode: throws an Error for a state of another mode, or one whose part of Relics is out of range.
void validate_quest(const Config& config, const State& state);

}  // namespace clew::delve
