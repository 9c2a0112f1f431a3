// A game's modes as a row of cards, the default first.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

/// Left and right move along the row, and a pointer picks a card. Returns the index of the chosen mode.
size_t mode_cards(Arcade& arcade, Rect row, const GameEntry& entry, size_t chosen);

}  // namespace clew::arcade
