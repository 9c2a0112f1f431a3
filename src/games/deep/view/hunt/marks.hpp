// What only The Hunt draws in the water: the anemone's shelter, and the wake as the angler feels it.
#pragma once

#include "games/deep/view/brush.hpp"

namespace clew::deep {

void draw_shelter(const Brush& brush, const Config& config);

void draw_trace(const Brush& brush, const Tuning& tuning, const Trace& trace);
/// Round the angler, towards a trace that may be off its screen.
void draw_bearing(const Brush& brush, const Tuning& tuning, const Trace& trace, Vec2 angler);

}  // namespace clew::deep
