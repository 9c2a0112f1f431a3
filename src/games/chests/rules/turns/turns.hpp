// Turn About: two players take turns at one body, and each must remember the other's chests.
#pragma once

#include "games/chests/rules/events.hpp"
#include "games/chests/rules/state.hpp"
#include "sim/game.hpp"

namespace clew::chests {

constexpr std::string_view turns_mode = "turns";

/// From 1. Each has its own level.
inline int32_t round_of(const Config& config, const State& state) {
  return state.level - config.tuning.levels.first + 1;
}
/// How long the present phase is in all.
Ticks length_of_phase(const TurnsTuning& tuning, const Turns& turns);
/// For the player in turn, who also wins if the exit makes the points level.
bool exit_would_win(const TurnsTuning& tuning, const Turns& turns);
/// Nothing until the match is over.
std::optional<sim::Seat> winner_of_match(const Turns& turns);

void start_turns(const Config& config, State& state);
void step_turns(const Config& config, State& state, const sim::Input& input, Events& events);

sim::Tally tally_of_turns(const Turns& turns);
void add_turns_state(const Config& config, const State& state, Value& report);
void validate_turns(const Config& config, const State& state);

}  // namespace clew::chests
