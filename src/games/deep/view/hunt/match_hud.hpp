// The Hunt's panels and banners for one seat, and its table at the end. All follow from the state alone.
#pragma once

#include "games/deep/rules/state.hpp"
#include "stage/view/view.hpp"

namespace clew::deep {

/// The clock turns red with this long to go.
constexpr Ticks last_call_of_half = seconds(15);

/// `time` is in seconds, for what throbs.
void draw_match_hud(const stage::Stage& stage, const Config& config, const State& state, float time);

stage::Ending match_ending(const stage::Stage& stage, const State& state);

}  // namespace clew::deep
