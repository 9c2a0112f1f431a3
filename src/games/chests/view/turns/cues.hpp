// The sounds and tips that mark the course of a match of Turn About.
#pragma once

#include "games/chests/rules/events.hpp"
#include "games/chests/rules/state.hpp"
#include "stage/hud/prompts.hpp"

namespace clew::chests {

void sound_turn_event(audio::Mixer& mixer, const Event& event);
/// After each tick: the getaway, and the clock's last seconds.
void cue_turn(audio::Mixer& mixer, stage::Prompts& prompts, const Config& config, const State& before,
              const State& now);

}  // namespace clew::chests
