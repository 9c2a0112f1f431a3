// What the end screen says.
#pragma once

#include "games/chests/rules/state.hpp"
#include "stage/view/view.hpp"

namespace clew::chests {

stage::Ending ending_of(const content::Phrases& text, const Config& config, const State& state, Ticks played);

}  // namespace clew::chests
