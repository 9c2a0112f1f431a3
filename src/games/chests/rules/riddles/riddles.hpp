// Riddles: the mode in which wrong chests hold clues, the torch burns down and treasure can be doubled.
#pragma once

#include "core/value.hpp"
#include "games/chests/rules/events.hpp"
#include "games/chests/rules/state.hpp"

namespace clew::chests {

constexpr std::string_view riddles_mode = "riddles";

/// It depends on the seed and the number alone.
Puzzle make_puzzle(const Config& config, int32_t level, const Ids& ids);

/// For a state that has just begun its first level.
void start_riddles(const Config& config, State& state);
void step_riddles(const Config& config, State& state, const sim::Input& input, Events& events);

/// Each throws an Error: for a setup that the mode cannot play, and for a loaded state that is not safe to step.
void validate_riddles_setup(const Config& config);
void validate_riddles(const Config& config, const State& state);

/// Each adds the mode's fields to what programs read.
void add_riddles_result(const State& state, Value& details);
void add_riddles_state(const Config& config, const State& state, Value& report);
void add_riddles_level(const Config& config, int32_t level, const Ids& ids, Value& details);

}  // namespace clew::chests
