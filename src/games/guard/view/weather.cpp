#include "games/guard/view/weather.hpp"

namespace clew::guard {
namespace {

struct Weather {
  /// These multiply the light of the sun, and of the sky and the ground.
  Vec3 sun;
  Vec3 shade;
  /// What the wind carries: its picture and colour, how many a second, and how hard it blows east.
  std::string_view picture;
  uint32_t colour;
  float rate;
  float wind;
};

const std::array<Weather, story_days> week{{
    {{1, 1, 1}, {1, 1, 1}, "sprites#dot", 0xfff6dc, 3, 0.3F},                        // clear
    {{1, 1.05F, 1.3F}, {0.92F, 1.04F, 1.08F}, "sprites#shard", 0x9cc43c, 9, 2.6F},   // a sea wind
    {{1.3F, 1.1F, 0.5F}, {1, 0.92F, 0.78F}, "sprites#dot", 0xffd98a, 8, -0.6F},      // heat
    {{0.7F, 0.7F, 1.1F}, {1.04F, 1.1F, 1.08F}, "sprites#dot", 0xffffff, 7, 0.8F},    // cloud
    {{1.2F, 1.1F, 0.8F}, {0.82F, 0.94F, 1}, "sprites#shard", 0xe0a030, 7, -1.6F},    // long blue shadows
    {{1.1F, 1.12F, 1.6F}, {0.88F, 0.94F, 1.06F}, "sprites#dot", 0xffffff, 4, 1.4F},  // a bright north light
    {{1, 0.96F, 1.25F}, {1.02F, 0.98F, 1.03F}, "sprites#shard", 0xffb4cc, 14, 1},    // almond blossom
}};

constexpr float firefly_hour = 0.8F;
const render::Burst firefly{.picture = "sprites#glow",
                            .count = 1,
                            .colour = palette::gold,
                            .size = 0.3F,
                            .seconds = 2.2F,
                            .speed = 0.4F,
                            .spread = {1, 0.1F, 1},
                            .scatter = 7,
                            .drag = 0};

const Weather& weather_of(int32_t day) { return week[static_cast<size_t>(day - 1) % week.size()]; }

}  // namespace

void tint_for_weather(render::Scene& scene, int32_t day) {
  const Weather& weather = weather_of(day);
  scene.lighting.sun *= Colour(weather.sun, 1);
  scene.lighting.sky *= Colour(weather.shade, 1);
  scene.lighting.ground *= Colour(weather.shade, 1);
}

void blow_weather(render::Particles& particles, const Sight& sight, Vec2 focus, float dt) {
  const Weather& weather = weather_of(sight.state.level);
  const render::Burst drift{.picture = weather.picture,
                            .count = 1,
                            .colour = rgb(weather.colour),
                            .size = 0.15F,
                            .growth = 1,
                            .seconds = 2.6F,
                            .speed = 0.5F,
                            .spread = {1, 0.1F, 1},
                            .scatter = 7,
                            .pull = {weather.wind, -0.5F, 0.3F},
                            .drag = 1,
                            .spin = 5,
                            .glows = false};
  particles.trickle(drift, on_map(focus - Vec2(weather.wind, 0), 2.2F), weather.rate, dt);
  particles.trickle(firefly, on_map(focus, 1.1F), 12 * progress(sight.hour(), firefly_hour, 1), dt);
}

}  // namespace clew::guard
