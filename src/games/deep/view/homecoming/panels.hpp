// Homecoming's part of the HUD: the quota and the tide, the score and the string's worth, breath, and the alarm.
#pragma once

#include "games/deep/rules/state.hpp"
#include "stage/hud/layout.hpp"
#include "stage/view/view.hpp"

namespace clew::deep {

/// When the tide starts to warn.
constexpr Ticks last_call = seconds(25);

std::string notebook_picture(std::string_view entry);

/// Arranges its panels and the `compass`, draws its own, and leaves the canvas inside the one that has room for health.
stage::HudLayout::Inside enter_panels(const stage::Stage& stage, const stage::Panel& compass, const Config& config,
                                      const State& state, float shown_score, float time);

}  // namespace clew::deep
