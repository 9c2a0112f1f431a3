// Which tip the player needs now.
#pragma once

#include <span>

#include "games/knight/view/look.hpp"
#include "stage/hud/prompts.hpp"

namespace clew::knight {

/// After each tick.
void advise(stage::Prompts& prompts, const Sight& sight, std::span<const Event> events);

}  // namespace clew::knight
