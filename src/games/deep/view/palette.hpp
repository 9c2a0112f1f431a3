// Lantern Deep's colours.
#pragma once

#include <array>

#include "render/math.hpp"

namespace clew::deep::palette {

inline const Colour abyss = rgb(0x020612);
inline const Colour lantern = rgb(0xffe2b0);
inline const Colour flame = rgb(0xffa844);
/// What is left of the lantern's light after a few blocks of water.
inline const Colour shallows = rgb(0x00b8f0);
inline const Colour roe = rgb(0xffc878);
inline const Colour anemone = rgb(0xff7cb8);
inline const Colour foam = rgb(0xa8ecff);
inline const Colour spark = rgb(0xdcecff);
inline const Colour danger = rgb(0xff4d5e);
inline const Colour health = rgb(0x5ee6d8);

inline const Colour blue_jellyfish = rgb(0x4896ff);
inline const Colour green_jellyfish = rgb(0x38ff90);

/// By the angler's stage. Lost eggs glow in the same colour.
inline const std::array lures{rgb(0x9cff50), rgb(0xffe838), rgb(0xff7424), rgb(0xff2c34)};
/// By Medal.
inline const std::array medals{rgb(0x9db2d0), rgb(0xf0a068), rgb(0xdce8ff), rgb(0xffd84a)};
/// The light that spreads at the end, by Medal: near the fish and far from it.
inline const std::array dawns{rgb(0x182c60), rgb(0xff7030), rgb(0xd0e0ff), rgb(0xffa830)};
inline const std::array far_dawns{rgb(0x101840), rgb(0xa02878), rgb(0x4060ff), rgb(0x00d0e0)};
/// None is orange or yellow, which are the fish's and its eggs'.
inline const std::array corals{rgb(0xff5c9c), rgb(0xb070ff), rgb(0x30d0f8),
                               rgb(0x38e0c0), rgb(0xe860f0), rgb(0x58a8ff)};

}  // namespace clew::deep::palette
