#include "games/knight/view/footprints.hpp"

#include "games/knight/view/decor.hpp"

namespace clew::knight {
namespace {

const Vec2 print_size{0.2F, 0.27F};
/// From the middle of the tile to each foot: aside, and ahead or behind.
const Vec2 print_stride{0.13F, 0.24F};
constexpr float print_height = 0.015F;

}  // namespace

void Footprints::observe(const Sight& sight) {
  const Tile left = sight.before.knight.body.tile;
  const Tile reached = sight.state.knight.body.tile;
  if (left == reached) return;
  std::erase_if(prints_, [&](const Print& it) { return it.tile == left; });
  prints_.push_back({left, heading_along(place_of(reached) - place_of(left))});
}

void Footprints::add_to(render::Scene& scene, render::Art& art, const Sight& sight) const {
  const render::Picture picture = icon(art, "footprint");
  for (const Print& print : prints_) {
    const Vec2 middle = place_of(print.tile);
    const float clearness = progress(glm::distance(middle, sight.knight()), sight.range(), sight.range() / 2);
    if (clearness <= 0) continue;
    const Vec2 foot = along(print.heading + pi / 2) * print_stride.x + along(print.heading) * print_stride.y;
    for (const Vec2 at : {middle + foot, middle - foot}) {
      scene.sprites.push_back({picture, on_map(at, print_height), print_size, faded(floor_looks->footprint, clearness),
                               print.heading, false, true});
    }
  }
}

}  // namespace clew::knight
