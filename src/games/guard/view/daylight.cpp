#include "games/guard/view/daylight.hpp"
#include "render/scene/sprites.hpp"

namespace clew::guard {
namespace {

struct Sky {
  float hour = 0;
  Colour sun, sky, ground, haze;
  CLEW_FIELDS(hour, sun, sky, ground, haze)
};

struct DaylightLooks {
  std::array<Sky, 5> skies;
  float bloom = 0;
  render::Curve sun_up, sun_south, pitch, distance;
  render::SpriteLook patch, cast;
  CLEW_FIELDS(skies, bloom, sun_up, sun_south, pitch, distance, patch, cast)
};

const render::Looks<DaylightLooks> daylight{"games/guard/looks/daylight.toml"};

}  // namespace

void light_scene(render::Scene& scene, float hour) {
  const auto& skies = daylight->skies;
  const auto after =
      std::ranges::find_if(skies.begin() + 1, skies.end() - 1, [&](const Sky& it) { return it.hour > hour; });
  const Sky& before = *(after - 1);
  const auto now = [&](Colour Sky::*part) {
    return glm::mix(before.*part, (*after).*part, progress(hour, before.hour, after->hour));
  };
  // The sun hurries through noon, when the walls hide their own shadows from the camera.
  const float eastward = glm::mix(std::cos(pi * hour), std::tanh(9 * std::cos(pi * hour)), 0.45F);
  const float height = std::sin(pi * hour);
  scene.lighting = {.sky = now(&Sky::sky),
                    .ground = now(&Sky::ground),
                    .to_sun = glm::normalize(Vec3(eastward, daylight->sun_up(height), daylight->sun_south(height))),
                    .sun = now(&Sky::sun),
                    .rim = shaded(now(&Sky::haze), 0.2F)};
  scene.bloom = daylight->bloom;
  scene.fog = {now(&Sky::haze), from_above(scene.camera.target) - Vec2(0, 1), sight_reach - 6, sight_reach};
}

render::Camera camera_on(Vec2 focus, float aspect, float nearness) {
  const float pitch = daylight->pitch(aspect) * degree;
  const float distance = daylight->distance(aspect) * (1 - nearness);
  const Vec3 target = on_map(focus, 0.4F);
  return {target + Vec3(0, std::sin(pitch), std::cos(pitch)) * distance, target, 36, 2, 50};
}

void add_shadow(render::Scene& scene, stage::Stage& stage, Vec3 feet, float width, float height) {
  render::Art& art = stage.graphics.art;
  scene.sprites.push_back(daylight->patch.at(art, feet, {{"width", width}}));
  if (stage.graphics.detail.effects || height == 0) return;
  const Vec2 cast = -from_above(scene.lighting.to_sun) / scene.lighting.to_sun.y * height * 0.8F;
  scene.sprites.push_back(
      daylight->cast.at(art, feet + on_map(cast / 2.F),
                        {{"width", width}, {"reach", glm::length(cast)}, {"heading", heading_along(cast)}}));
}

}  // namespace clew::guard
