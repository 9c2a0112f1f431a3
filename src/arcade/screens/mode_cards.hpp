// Some of a game's modes as a row of cards.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

constexpr float mode_card_height = 72;

/// Left and right move along the row, and a pointer picks a card. Returns the index of the chosen mode.
size_t mode_cards(Arcade& arcade, Rect row, const GameEntry& entry, std::span<const std::string_view> modes,
                  size_t chosen);

/// The place among `options` of the one that was last chosen under that setting, or else 0.
size_t remembered(const Arcade& arcade, const std::string& setting, std::span<const std::string_view> options);
/// Sets `place` to `chosen`, and stores that option if it is another. True if it is.
bool remember(Arcade& arcade, const std::string& setting, std::span<const std::string_view> options, size_t& place,
              size_t chosen);

}  // namespace clew::arcade
