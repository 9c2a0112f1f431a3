// The colours of Blind Corners.
#pragma once

#include "games/delve/rules/species.hpp"
#include "render/looks/looks.hpp"

namespace clew::delve {

struct Palette {
  Colour night, leather, ink, paper, quiet, gold, thread, danger, steel, good, white;
  render::Each<Rarity, Colour> rarities;
  render::Each<Modifier, Colour> modifiers;
  CLEW_FIELDS(night, leather, ink, paper, quiet, gold, thread, danger, steel, good, white, rarities, modifiers)
};

inline const render::Looks<Palette> palette{"games/delve/looks/palette.toml"};

inline Colour colour_of(Rarity rarity) { return palette->rarities[rarity]; }
inline Colour colour_of(Modifier modifier) { return palette->modifiers[modifier]; }

}  // namespace clew::delve
