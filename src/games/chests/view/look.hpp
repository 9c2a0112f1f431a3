// The dungeon's colours and measures, and what each part of the picture is given to draw from.
#pragma once

#include "games/chests/rules/landmarks.hpp"
#include "render/looks/looks.hpp"
#include "render/scene/scene.hpp"
#include "stage/view/game_art.hpp"
#include "stage/view/places.hpp"

namespace clew::chests {

struct Palette {
  Colour dark{}, panel{}, torch{}, bone{}, ash{}, danger{}, yellow{}, arrival{}, sconce{}, moonlight{};
  render::Each<Hue, Colour> hues;
  /// The torch's light, as ever and in the three other looks.
  std::array<Colour, 4> fires{};
  /// The same for each player of Turn About.
  std::array<Colour, 2> seat_fires{};
  CLEW_FIELDS(dark, panel, torch, bone, ash, danger, yellow, arrival, sconce, moonlight, hues, fires, seat_fires)
};

inline const render::Looks<Palette> palette{"games/chests/looks/palette.toml"};

/// In blocks. The models are built to this ceiling.
constexpr float ceiling_height = 1.25F;
constexpr float eye_height = 0.62F;
/// Beyond this the dark is complete.
constexpr int sight_blocks = 6;

inline Mat4 standing_at(Tile tile, Direction facing) {
  return placed(on_map(place_of(tile)), to_radians(heading_of(facing)));
}

inline constexpr stage::IconsOf icon_named{"chests"};
inline constexpr stage::ModelsOf model_named{"chests"};

}  // namespace clew::chests
