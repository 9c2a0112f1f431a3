// The dungeon's colours and measures, and what each part of the picture is given to draw from.
#pragma once

#include "games/chests/rules/landmarks.hpp"
#include "render/scene/scene.hpp"
#include "stage/view/game_art.hpp"
#include "stage/view/places.hpp"

namespace clew::chests {

namespace palette {
inline const Colour dark = rgb(0x05060c);
inline const Colour panel = rgb(0x14111c);
inline const Colour torch = rgb(0xffc690);
inline const Colour bone = rgb(0xf3e9d6);
inline const Colour ash = rgb(0xc2b8ae);
/// Kept for the key and the exit.
inline const Colour yellow = rgb(0xffd91f);
inline const Colour danger = rgb(0xff3524);
}  // namespace palette

inline Colour colour_of(Hue hue) {
  constexpr std::array<uint32_t, every<Hue>.size()> colours{0x3d9bff, 0x35e688, 0xa868ff, 0xff62b0, 0xa0b6c4};
  return rgb(colours[index_of(hue)]);
}

/// In blocks. The models are built to this ceiling.
constexpr float ceiling_height = 1.25F;
constexpr float eye_height = 0.62F;
/// Beyond this the dark is complete.
constexpr int sight_blocks = 7;

inline Mat4 standing_at(Tile tile, Direction facing) {
  return placed(on_map(place_of(tile)), to_radians(heading_of(facing)));
}

inline constexpr stage::IconsOf icon_named{"chests"};
inline constexpr stage::ModelsOf model_named{"chests"};

}  // namespace clew::chests
