// A trial's reef: its maze and its pieces, as they were drawn.
#pragma once

#include "games/deep/rules/state.hpp"
#include "sim/setup.hpp"

namespace clew::deep {

constexpr int32_t largest_drawn_reef = 41;

inline bool is_drawn(const sim::Setup& setup) { return setup.trial && !setup.maze.empty(); }

/// Gives `config`, which has its tuning, a reef and a start. Throws an Error that says what the drawing still needs.
void lay_drawn_reef(const sim::Setup& setup, Config& config, Random& random);

/// Throws an Error for a kit that the mode cannot take.
std::vector<Hatchling> hatchlings_in_kit(const sim::Setup& setup);

}  // namespace clew::deep
