// Which tip the player of Descent needs now.
#pragma once

#include <span>

#include "games/knight/view/look.hpp"
#include "stage/hud/prompts.hpp"

namespace clew::knight::descent {

/// After each tick.
void teach(stage::Prompts& prompts, const Sight& sight, std::span<const Event> events);

}  // namespace clew::knight::descent
