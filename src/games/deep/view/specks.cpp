#include "games/deep/view/specks.hpp"

#include "games/deep/view/palette.hpp"
#include "games/deep/view/sea_floor.hpp"

namespace clew::deep {
namespace {

struct PlanktonLayer {
  float parallax = 0, spacing = 1, size = 0, in_the_dark = 0;
  CLEW_FIELDS(parallax, spacing, size, in_the_dark)
};

/// The file explains the fields.
struct SpeckLooks {
  render::PictureName speck;
  Vec2 drift{};
  render::Curve speck_place, speck_size, twinkle;
  std::vector<PlanktonLayer> plankton;
  CLEW_FIELDS(speck, drift, speck_place, speck_size, twinkle, plankton)
};

const render::Looks<SpeckLooks> specks{"games/deep/looks/specks.toml"};

}  // namespace

void draw_plankton(const Brush& brush, Rect window) {
  const render::Picture speck = brush.graphics.art.picture(specks->speck);
  const auto saved = brush.canvas().save();
  brush.canvas().blend(render::Blend::add);
  for (const PlanktonLayer& depth : specks->plankton) {
    const Vec2 shift = specks->drift * brush.time - window.centre() * depth.parallax;
    const maze::Tile low = block_at((window.at(0, 0) - shift) / depth.spacing);
    const maze::Tile size = block_at(window.size() / depth.spacing);
    for (const maze::Tile cell : maze::Area{low.x, low.y, size.x + 2, size.y + 2}) {
      Random random = random_for(cell, "plankton");
      const float phase = uniform(random, 0, tau);
      const Vec2 offset{specks->speck_place.pick(random), specks->speck_place.pick(random)};
      const Vec2 at = (place_of(cell) + offset) * depth.spacing + shift + along(phase + brush.time * 0.4F) * 0.1F;
      const float twinkle = specks->twinkle(brush.time * 1.1F + phase * 5);
      const Vec3 own = Vec3(glm::mix(palette->blue_jellyfish, palette->health, phase / tau)) * depth.in_the_dark;
      const Colour colour((own + brush.light.at(at) * (0.06F / depth.size)) * twinkle, 1);
      brush.canvas().picture(speck, Rect::around(at, Vec2(depth.size * specks->speck_size.pick(random))), colour);
    }
  }
}

}  // namespace clew::deep
