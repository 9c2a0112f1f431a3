#include "games/deep/view/effects.hpp"

#include "games/deep/view/sea_floor.hpp"

namespace clew::deep {

void draw_plankton(const Brush& brush, Rect window) {
  struct Depth {
    /// How much faster than the floor it passes, and how many blocks each speck has to itself.
    float parallax, spacing, size, in_the_dark;
  };
  const render::Picture speck = brush.picture("glow");
  const auto saved = brush.canvas().save();
  brush.canvas().blend(render::Blend::add);
  for (const Depth& depth :
       {Depth{0.05F, 0.7F, 0.075F, 0.16F}, Depth{0.25F, 1.3F, 0.12F, 0.3F}, Depth{0.6F, 3.4F, 0.42F, 0.1F}}) {
    const Vec2 shift = Vec2(0.05F, 0.09F) * brush.time - window.centre() * depth.parallax;
    const maze::Tile low = block_at((window.at(0, 0) - shift) / depth.spacing);
    const maze::Tile size = block_at(window.size() / depth.spacing);
    for (const maze::Tile cell : maze::Area{low.x, low.y, size.x + 2, size.y + 2}) {
      Random random = random_for(cell, "plankton");
      const float phase = uniform(random, 0, tau);
      const Vec2 offset{uniform(random, -0.4F, 0.4F), uniform(random, -0.4F, 0.4F)};
      const Vec2 at = (place_of(cell) + offset) * depth.spacing + shift + along(phase + brush.time * 0.4F) * 0.1F;
      const float twinkle = 0.6F + 0.4F * std::sin(brush.time * 1.1F + phase * 5);
      const Vec3 own = Vec3(glm::mix(palette::blue_jellyfish, palette::health, phase / tau)) * depth.in_the_dark;
      const Colour colour((own + brush.light.at(at) * (0.06F / depth.size)) * twinkle, 1);
      brush.canvas().picture(speck, Rect::around(at, Vec2(depth.size * uniform(random, 0.6F, 1.4F))), colour);
    }
  }
}

void draw_ink(const Brush& brush, Rect window, Vec2 fish, float left, int splash) {
  if (left <= 0) return;
  constexpr int blots = 11;
  Random random = Random::stream(splash, "ink");
  const float age = 1 - left;
  const Vec2 middle = glm::mix(window.centre(), fish, 0.5F);
  for (int blot = blots - 1; blot >= 0; --blot) {
    const bool inner = blot < 6;
    const float heading = tau * blot / (inner ? 6 : 5) + uniform(random, -0.25F, 0.25F);
    const float far = inner ? uniform(random, 2, 2.5F) : uniform(random, 4, 4.8F);
    const float size = uniform(random, 3.6F, 4.6F) * (inner ? 1 : 1.25F) *
                       overshoot(progress(age, blot * 0.002F, 0.05F + blot * 0.002F));
    const Vec2 at = middle + along(heading) * far + Vec2(0, age * age * uniform(random, 0.3F, 1));
    const float thickness = progress(left, 0, uniform(random, 0.4F, 0.65F));
    brush.stamp("ink", at, size, Colour(1, 1, 1, 0.97F * thickness), uniform(random, 0, tau));
  }
}

}  // namespace clew::deep
