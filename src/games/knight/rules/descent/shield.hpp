// The parry, and the balls that it sends back.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight::descent {

/// After the knight has moved. `was_up` is the shield a tick ago.
void time_parry(const Figures& figures, State& state, bool was_up);
/// Whether a parry or a charm has dealt with a blow that travels `towards`. If not, it lands as in the standard game.
bool turn_aside(const Tuning& tuning, State& state, Attacker source, Direction towards, Events& events);
void move_returned_balls(const Tuning& tuning, State& state, Events& events);

}  // namespace clew::knight::descent
