// The colours of Blind Corners.
#pragma once

#include "games/delve/rules/species.hpp"
#include "render/math.hpp"

namespace clew::delve::palette {

inline const Colour night = rgb(0x140d0b);
inline const Colour leather = rgb(0x2b1c16);
inline const Colour ink = rgb(0x3a2416);
inline const Colour paper = rgb(0xf3e3bb);
inline const Colour quiet = rgb(0xc9b79a);
inline const Colour gold = rgb(0xf2bd4e);
inline const Colour thread = rgb(0xc22a22);
inline const Colour danger = rgb(0xff7a62);
inline const Colour steel = rgb(0x8fd0f5);
inline const Colour good = rgb(0x9be08a);
inline const Colour white = rgb(0xffffff);

inline Colour of(Rarity rarity) {
  constexpr Each<Rarity, uint32_t> colours{0xc9bfae, 0x8fdc7a, 0x6db8ff, 0xd290ff, 0xffab38};
  return rgb(colours[index_of(rarity)]);
}

inline Colour of(Modifier modifier) {
  constexpr Each<Modifier, uint32_t> colours{0xb4c7a6, 0xe8dcc0, 0xffc247, 0xff7a3c, 0xf05ce0};
  return rgb(colours[index_of(modifier)]);
}

}  // namespace clew::delve::palette
