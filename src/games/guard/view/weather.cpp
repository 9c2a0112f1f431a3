#include "games/guard/view/weather.hpp"

#include "stage/scenery/scenery.hpp"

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
  bool rains = false;
};

const std::array<Weather, story_days> week{{
    {{1, 1, 1}, {1, 1, 1}, "sprites#dot", 0xfff6dc, 3, 0.3F},                             // clear
    {{1, 1.05F, 1.3F}, {0.92F, 1.04F, 1.08F}, "sprites#shard", 0x9cc43c, 9, 2.6F},        // a sea wind
    {{1.12F, 1.04F, 0.8F}, {0.97F, 0.94F, 0.86F}, "sprites#dot", 0xffd98a, 8, -0.6F},     // heat
    {{0.6F, 0.68F, 1.1F}, {0.9F, 1.04F, 1.06F}, "sprites#dot", 0xffffff, 0, 0.8F, true},  // a shower
    {{1.15F, 1, 0.8F}, {0.84F, 0.92F, 0.98F}, "sprites#shard", 0xe0702a, 12, -1.6F},      // falling leaves
    {{1.02F, 1.1F, 1.7F}, {0.86F, 0.96F, 1.08F}, "sprites#dot", 0xffffff, 4, 1.4F},       // a bright north light
    {{0.95F, 0.96F, 1.25F}, {1, 0.98F, 1.03F}, "sprites#shard", 0xffb4cc, 14, 1},         // almond blossom
}};

constexpr std::array<std::string_view, 4> sand{"sand_0", "sand_1", "paving", "weeds"};
constexpr std::array<std::string_view, 4> lawn{"grass_0", "grass_0", "grass_1", "grass_1"};

/// The corridors stay darker than the walls' tops, so that the ways stand out at a glance.
const std::array<Season, story_days> seasons{{
    {{0.85F, 0.8F, 0.77F}, {0.94F, 0.94F, 0.94F}, sand, "weeds", "pot", "vine", "olive"},
    {{0.84F, 0.86F, 0.92F}, {0.8F, 0.92F, 0.92F}, sand, "weeds", "gull", "washing", "olive"},
    {{0.88F, 0.74F, 0.66F}, {0.94F, 0.78F, 0.72F}, sand, "parched", "cat", "vine", "olive"},
    {{0.76F, 0.76F, 0.8F}, {0.74F, 0.86F, 0.86F}, sand, "puddle", "snail", "vine", "olive"},
    {{0.84F, 0.8F, 0.72F}, {0.94F, 0.72F, 0.56F}, sand, "leaves", "sheaf", "creeper", "olive"},
    {{0.72F, 0.79F, 0.92F}, {0.76F, 0.84F, 0.92F}, sand, "paving", "owl", "creeper", "olive"},
    {{0.9F, 0.9F, 0.9F}, {0.9F, 0.9F, 0.9F}, lawn, "petals", "pot", "bunting", "almond"},
}};

const Colour rain_colour = rgb(0xcfeaff);
/// One drop is falling on each block at any time.
constexpr int rain_reach = 6;
constexpr float rain_height = 5;
constexpr float drops_per_second = 1.1F;
/// The share of a drop's life before it lands and rings.
constexpr float falling = 0.6F;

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

const Season& season_of(int32_t day) { return seasons[static_cast<size_t>(day - 1) % seasons.size()]; }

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

void add_rain(render::Scene& scene, render::Art& art, int32_t day) {
  if (!weather_of(day).rains) return;
  const render::Picture drop = art.picture("sprites#dot");
  const render::Picture ring = art.picture("sprites#ring");
  const Pixels middle(glm::round(from_above(scene.camera.target)));
  for (const Tile tile : maze::Area::around({middle.x, middle.y}, rain_reach)) {
    Random random = stage::random_for(0, tile);
    const float beat = scene.time * drops_per_second + uniform(random);
    const float age = glm::fract(beat);
    const Vec2 at = place_of(tile) + along(std::floor(beat) * 2.4F + uniform(random, 0, tau)) * 0.35F;
    if (age < falling) {
      const Vec3 place = on_map(at, rain_height * (1 - age / falling));
      scene.sprites.push_back({drop, place, {0.03F, 0.42F}, faded(rain_colour, 0.6F)});
    } else {
      const float spread = progress(age, falling, 1);
      scene.sprites.push_back({ring, on_map(at, 0.02F), Vec2(0.1F + 0.3F * spread),
                               faded(rain_colour, 0.6F * (1 - spread)), 0, false, true});
    }
  }
}

}  // namespace clew::guard
