// How each game's hero is dressed: as the player has chosen, or as a replay says.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

/// Both give 0, the hero as ever, for a look that this Clew does not have.
int32_t chosen_look(const Arcade& arcade, std::string_view game);
int32_t look_in(const Value& notes);

void choose_look(Arcade& arcade, std::string_view game, int32_t look);

}  // namespace clew::arcade
