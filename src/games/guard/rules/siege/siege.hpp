// The course of a siege: what it adds to dawn, to each tick of a day and to dusk, and its nights.
#pragma once

#include "games/guard/rules/events.hpp"
#include "sim/game.hpp"

namespace clew::guard::siege {

/// Calls the day's processions, and lays out the pits and the vines' grapes.
void prepare_day(Turn& turn);
/// After everyone has moved.
void tend_day(Turn& turn);
void note_dusk(Turn& turn);

/// First the jobs, one choice each, and then a gift.
void spend_night(const Config& config, State& state, const sim::Input& input, Events& events);

/// How many kneelers she hears.
int32_t voices_heard(const Siege& siege, const Day& day);

void add_to_result(const State& state, Value& details);
void add_to_report(const Config& config, const Siege& siege, Value& report);
void validate_siege(const Config& config, const State& state);

}  // namespace clew::guard::siege
