#include "games/guard/view/daylight.hpp"

namespace clew::guard {
namespace {

struct Sky {
  float hour;
  uint32_t sun, sky, ground, haze;
};

constexpr std::array<Sky, 5> skies{{{0, 0x88682c, 0x9c90c4, 0xa88c94, 0xf3cdb4},
                                    {0.18F, 0x74682c, 0x9c9ad4, 0xb4a0a0, 0xf6e6c6},
                                    {0.6F, 0x706834, 0x9c9cd4, 0xb8a4a0, 0xf6ecd0},
                                    {0.84F, 0x886c20, 0x988cbc, 0xac8c88, 0xf6cf9a},
                                    {1, 0xb06408, 0x746cb4, 0x887080, 0xc08078}}};

}  // namespace

void light_scene(render::Scene& scene, float hour) {
  const auto after =
      std::ranges::find_if(skies.begin() + 1, skies.end() - 1, [&](const Sky& it) { return it.hour > hour; });
  const Sky& before = *(after - 1);
  const auto now = [&](uint32_t Sky::*part) {
    return glm::mix(rgb(before.*part), rgb((*after).*part), progress(hour, before.hour, after->hour));
  };
  // The sun hurries through noon, when the walls hide their own shadows from the camera.
  const float eastward = glm::mix(std::cos(pi * hour), std::tanh(9 * std::cos(pi * hour)), 0.45F);
  const float height = std::sin(pi * hour);
  scene.lighting = {.sky = now(&Sky::sky),
                    .ground = now(&Sky::ground),
                    .to_sun = glm::normalize(Vec3(eastward, 0.55F + 0.15F * height, 0.2F + 0.45F * height)),
                    .sun = now(&Sky::sun),
                    .rim = shaded(now(&Sky::haze), 0.2F)};
  scene.bloom = 0.07F;
  scene.fog = {now(&Sky::haze), from_above(scene.camera.target) - Vec2(0, 1), sight_reach - 6, sight_reach};
}

render::Camera camera_on(Vec2 focus, float aspect, float nearness) {
  const float upright = progress(aspect, 1.4F, 0.6F);
  const float pitch = glm::mix(50.F, 64.F, upright) * degree;
  const float distance = glm::mix(12.4F, 16.F, upright) * (1 - nearness);
  const Vec3 target = on_map(focus, 0.4F);
  return {target + Vec3(0, std::sin(pitch), std::cos(pitch)) * distance, target, 36, 2, 50};
}

void add_shadow(render::Scene& scene, stage::Stage& stage, Vec3 feet, float width, float height) {
  const render::Picture patch = stage.graphics.art.picture("sprites#shadow");
  feet.y += 0.015F;
  scene.sprites.push_back({patch, feet, Vec2(width), faded(palette::shadow, 0.28F), 0, false, true});
  if (stage.graphics.detail.effects) return;
  const Vec2 cast = -from_above(scene.lighting.to_sun) / scene.lighting.to_sun.y * height * 0.8F;
  scene.sprites.push_back({patch, feet + on_map(cast / 2.F), Vec2(width * 0.85F, glm::length(cast) + width * 0.6F),
                           faded(palette::shadow, 0.26F), heading_along(cast), false, true});
}

}  // namespace clew::guard
