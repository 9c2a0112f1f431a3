// What stands beside the map: the hero, the chance of an ambush, the log and the buttons.
#pragma once

#include "games/delve/view/event_log.hpp"

namespace clew::delve {

struct MapLayout {
  explicit MapLayout(Rect screen);

  Rect sheet, title, hero, risk, log, buttons;
};

void take_map_hud_input(Context& context, const MapLayout& layout);
/// `shown_hp` trails the hero's health.
void draw_map_hud(const Context& context, const MapLayout& layout, const EventLog& log, float shown_hp);

}  // namespace clew::delve
