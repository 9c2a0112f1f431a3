// Some of a game's modes as a row of cards.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

constexpr float mode_card_height = 78;

/// Left and right move along the row, and a pointer picks a card. Returns the index of the chosen mode.
size_t mode_cards(Arcade& arcade, Rect row, const GameEntry& entry, std::span<const std::string_view> modes,
                  size_t chosen);

}  // namespace clew::arcade
