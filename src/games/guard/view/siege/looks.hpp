// How Siege's own things look: the night's plan, the leaders' standards, the geese and the gifts.
#pragma once

#include "games/guard/view/look.hpp"
#include "render/looks/drawing.hpp"
#include "render/scene/sprites.hpp"

namespace clew::guard {

struct SiegeLooks {
  render::Drawing night, heading, gate_row, pagoda, statue, pit, vine, worked, gate, cursor;
  render::Curve route_width, words_size;
  float gate_words = 0, greyed = 1;
  render::Sprites standard;
  std::vector<Vec2> geese;
  render::Placing goose;
  CLEW_FIELDS(night, heading, gate_row, pagoda, statue, pit, vine, worked, gate, cursor, route_width, words_size,
              gate_words, greyed, standard, geese, goose)
};

inline const render::Looks<SiegeLooks> siege_looks{"games/guard/looks/siege.toml"};

/// The notebook's picture of a leader or a gift.
inline render::Picture portrait(render::Art& art, std::string_view id) {
  return art.picture(std::string("games/guard/notebook#").append(id));
}

}  // namespace clew::guard
