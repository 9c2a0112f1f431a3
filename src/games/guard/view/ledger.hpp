// The sums: of a day at its dusk, and of the run at its end.
#pragma once

#include "games/guard/view/look.hpp"

namespace clew::guard {

constexpr float ledger_seconds = 6;

/// `age` is how long it has been on show.
void draw_ledger(stage::Stage& stage, const State& state, float age);

stage::Ending ending_of(const content::Phrases& text, const Config& config, const State& state);

}  // namespace clew::guard
