// The pen-work of the map, in units of one chamber.
#pragma once

#include "games/delve/rules/state.hpp"
#include "render/canvas/canvas.hpp"

namespace clew::delve {

/// The middle of a chamber; the first is at (0, 0).
inline Vec2 spot_of(Tile chamber) { return Vec2(chamber.x - 1, chamber.y - 1) / float{stride}; }

/// Its floor and hatching, with its half of each passage.
void wash_chamber(render::Canvas& canvas, const Labyrinth& labyrinth, Tile chamber, Colour floor);
/// Its walls, as far as the pen has come: `drawn` is 0 to 1.
void ink_chamber(render::Canvas& canvas, const Labyrinth& labyrinth, Tile chamber, float drawn);

/// A slack red thread through `spots`.
void lay_thread(render::Canvas& canvas, std::span<const Vec2> spots);

}  // namespace clew::delve
