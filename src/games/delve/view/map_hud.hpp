// What stands beside the map: the hero, the chance of an ambush, the log and the buttons.
#pragma once

#include "games/delve/view/book.hpp"

namespace clew::delve {

struct MapLayout {
  explicit MapLayout(Rect screen);

  Rect sheet, title, hero, risk, log, buttons;
  /// Where a prompt stands.
  float foot = 0;
};

/// `shown_hp` trails the hero's health. These two give the page of the book that the player asks for.
std::optional<Page> run_map_hud(Desk& desk, const MapLayout& layout, const Journal& journal, float shown_hp);

/// Where the button for what the hero's chamber holds goes; empty if it holds nothing.
Rect site_button_place(const Desk& desk, Rect window, Vec2 hero, float cell);
std::optional<Page> run_site_button(Desk& desk, Rect place);

}  // namespace clew::delve
