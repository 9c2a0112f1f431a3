// How the parts of the screen that only Relics has look.
#pragma once

#include "games/delve/view/context.hpp"

namespace clew::delve {

struct RelicLooks {
  Drawing skill_in_use, cost, focus, candle, entry, event_title, answer, move, risen_relic;
  float focus_width = 0, entry_picture = 0, entry_name = 0, entry_text = 0, least_entry_width = 0, event_picture = 0,
        event_text = 0, answer_height = 0, move_height = 0;
  Vec2 event_card{};
  Curve arc_angle, rising;
  CLEW_FIELDS(skill_in_use, cost, focus, candle, entry, event_title, answer, move, risen_relic, focus_width,
              entry_picture, entry_name, entry_text, least_entry_width, event_picture, event_text, answer_height,
              move_height, event_card, arc_angle, rising)
};

inline const render::Looks<RelicLooks> relic_looks{"games/delve/looks/relics.toml"};

}  // namespace clew::delve
