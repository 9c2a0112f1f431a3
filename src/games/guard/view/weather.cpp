#include "games/guard/view/weather.hpp"

#include "render/scene/sprites.hpp"
#include "stage/scenery/scenery.hpp"

namespace clew::guard {
namespace {

struct WeatherLooks {
  std::array<Season, story_days> week;
  render::Burst firefly;
  render::Curve fireflies;
  render::SpriteLook raindrop, splash;
  CLEW_FIELDS(week, firefly, fireflies, raindrop, splash)
};

const render::Looks<WeatherLooks> weather_looks{"games/guard/looks/weather.toml"};

/// One drop is falling on each block at any time.
constexpr int rain_reach = 6;
constexpr float drops_per_second = 1.1F;
/// The share of a drop's life before it lands and rings.
constexpr float falling = 0.6F;

}  // namespace

const Season& season_of(int32_t day) { return weather_looks->week[static_cast<size_t>(day - 1) % story_days]; }

void tint_for_weather(render::Scene& scene, int32_t day) {
  const Season& weather = season_of(day);
  scene.lighting.sun *= Colour(weather.sun, 1);
  scene.lighting.sky *= Colour(weather.shade, 1);
  scene.lighting.ground *= Colour(weather.shade, 1);
}

void blow_weather(render::Particles& particles, const Sight& sight, Vec2 focus, float dt) {
  if (const std::optional<render::Burst>& drift = season_of(sight.state.level).drift)
    particles.trickle(*drift, on_map(focus), drift->per_second, dt);
  particles.trickle(weather_looks->firefly, on_map(focus), weather_looks->fireflies(sight.hour()), dt);
}

void add_rain(render::Scene& scene, render::Art& art, int32_t day) {
  if (!season_of(day).rains) return;
  const Pixels middle(glm::round(from_above(scene.camera.target)));
  for (const Tile tile : maze::Area::around({middle.x, middle.y}, rain_reach)) {
    Random random = stage::random_for(0, tile);
    const float beat = scene.time * drops_per_second + uniform(random);
    const float age = glm::fract(beat);
    const Vec2 at = place_of(tile) + along(std::floor(beat) * 2.4F + uniform(random, 0, tau)) * 0.35F;
    const render::SpriteLook& look = age < falling ? weather_looks->raindrop : weather_looks->splash;
    scene.sprites.push_back(
        look.at(art, on_map(at), {{"share", age < falling ? age / falling : progress(age, falling, 1)}}));
  }
}

}  // namespace clew::guard
