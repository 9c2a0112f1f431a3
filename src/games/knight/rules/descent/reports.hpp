// What Descent adds to the result and to the state that programs read.
#pragma once

#include "games/knight/rules/state.hpp"
#include "sim/game.hpp"

namespace clew::knight::descent {

sim::Tally with_record(const State& state, sim::Tally tally);
void add_to_report(const State& state, Value& report);

}  // namespace clew::knight::descent
