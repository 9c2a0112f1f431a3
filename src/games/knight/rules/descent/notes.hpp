// What a run puts in the notebook.
#pragma once

#include "games/knight/rules/events.hpp"

namespace clew::knight::descent {

void note_feat(Run& run, Feat feat, Events& events);
/// The enemies and the hazards near the knight.
void note_surroundings(State& state);

}  // namespace clew::knight::descent
