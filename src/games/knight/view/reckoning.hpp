// What the end screen says of a run.
#pragma once

#include "games/knight/view/look.hpp"

namespace clew::knight {

/// `last_blow` is what hurt him last, if the view saw it.
stage::Ending ending_of(const content::Phrases& text, const State& state, std::optional<Attacker> last_blow);

}  // namespace clew::knight
