// How an enemy on foot wanders, notices the knight and closes in on him.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight {

void step_to(Enemy& enemy, Tile next, Ticks ticks);
void wander(const AntTuning& tuning, State& state, Enemy& enemy);
/// In every tick. It gives chase once he is near.
void look_about(const AntTuning& tuning, const State& state, Enemy& enemy, Events& events);
/// A step towards him, or a wind-up from the next tile.
void chase(const AntTuning& tuning, State& state, Enemy& enemy, Events& events);
/// Turns to face him too.
void wind_up(const State& state, Enemy& enemy, Ticks ticks, Events& events);

}  // namespace clew::knight
