#include "games/chests/view/golden_thread.hpp"

namespace clew::chests {
namespace {

constexpr int stitches_a_block = 10;
constexpr float unwinding_speed = 7;
constexpr float thread_height = 0.05F;
constexpr Vec2 stitch_size{0.05F, 0.42F};
constexpr float thread_slack = 0.07F;
/// The sparks that run along it, in blocks a second.
constexpr float spark_speed = 4.5F;

}  // namespace

Tile GoldenThread::after(Tile block) const {
  const std::optional<Direction> way = maze::downhill(to_exit_, block);
  return way ? step(block, *way) : block;
}

float GoldenThread::heading_from(Vec2 place, Tile block) const {
  return heading_along(glm::mix(place_of(after(block)), place_of(after(after(block))), 0.4F) - place);
}

void GoldenThread::add_to(render::Scene& scene, render::Art& art, Tile from, float age) const {
  const render::Picture glow = art.picture("sprites#glow");
  const render::Picture spark = art.picture("sprites#spark");
  Vec2 entry = place_of(from) - (place_of(after(from)) - place_of(from)) / 2.F;
  Tile block = from;
  for (int blocks = 0; blocks < sight_blocks && after(block) != block; ++blocks, block = after(block)) {
    const Vec2 middle = place_of(block);
    const Vec2 way_on = (middle + place_of(after(block))) / 2.F;
    const auto spot = [&](float share) {
      const float left = static_cast<float>(to_exit_[block]) - share;
      return glm::mix(glm::mix(entry, middle, share), glm::mix(middle, way_on, share), share) +
             thread_slack * Vec2(wobble(left * 1.3F, 1), wobble(left * 1.3F, 2));
    };
    for (int stitch = 0; stitch < stitches_a_block; ++stitch) {
      const float share = static_cast<float>(stitch) / stitches_a_block;
      const float shown = saturate(age * unwinding_speed - static_cast<float>(blocks) - share);
      scene.sprites.push_back({.picture = glow,
                               .at = on_map(spot(share), thread_height),
                               .size = stitch_size,
                               .colour = faded(palette->yellow, shown),
                               .angle = heading_along(spot(share + 0.1F) - spot(share)),
                               .glows = true,
                               .lies_flat = true});
    }
    const float run = glm::fract(scene.time * spark_speed);
    scene.sprites.push_back(
        {.picture = spark,
         .at = on_map(spot(run), thread_height + 0.03F),
         .size = Vec2(0.1F * progress(glm::distance(spot(run), scene.fog.centre), 0.2F, 1.4F)),
         .colour = faded(palette->bone, saturate(age * unwinding_speed - static_cast<float>(blocks))),
         .glows = true});
    entry = way_on;
  }
}

}  // namespace clew::chests
