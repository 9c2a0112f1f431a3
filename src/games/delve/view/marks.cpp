#include "games/delve/view/marks.hpp"

#include "games/delve/view/ink.hpp"
#include "stage/scenery/scenery.hpp"

namespace clew::delve {
namespace {

struct MapStyle {
  uint32_t smoke, rock, floor;
  std::array<std::string_view, 5> clutter;
};
constexpr EachLabyrinth<MapStyle> map_styles{
    {{0xd8c8e8, 0x7c6848, 0xfff4d6, {"barrels", "crate", "toadstools", "puddle", "rubble"}},
     {0x98d0f0, 0x5c6874, 0xeef0ec, {"coffin", "bones", "web", "urns", "puddle"}},
     {0xc8b4b4, 0x8c4830, 0xffe6c4, {"anvil", "embers", "fissure", "rubble", "bones"}}}};
constexpr std::array<std::string_view, 4> smokes{"smoke_0", "smoke_1", "smoke_2", "smoke_3"};
constexpr float smoke_size = 1.72F;
constexpr float rock_size = 1.14F;
constexpr float clutter_size = 0.34F;
constexpr int watchers = 4;
constexpr float watch_seconds = 4;

const MapStyle& map_style(const Desk& desk) { return map_styles[desk.state.level - 1]; }

Random random_in(const Desk& desk, Tile chamber) {
  return stage::random_for(desk.config.seed + desk.state.level, chamber);
}

}  // namespace

Colour floor_colour(const Desk& desk) { return rgb(map_style(desk).floor); }

void draw_rock(const Desk& desk, Tile chamber) {
  desk.canvas.fill(Rect::around(spot_of(chamber), Vec2(rock_size)), rgb(map_style(desk).rock), rock_size / 6);
}

void draw_smoke(const Desk& desk, Tile chamber, float lifted) {
  Random random = random_in(desk, chamber);
  const Vec2 shift{uniform(random, -0.08F, 0.08F) + (chamber.y % 4 == 1 ? 0.1F : -0.1F),
                   uniform(random, -0.08F, 0.16F) - 0.3F * lifted};
  const float size = smoke_size * uniform(random, 0.94F, 1.08F) * (1 + 0.2F * lifted);
  const Colour colour = rgb(map_style(desk).smoke, 1 - ease_out(lifted));
  const float angle = uniform(random, -0.2F, 0.2F);
  desk.canvas.icon(desk.picture("marks", random.pick(smokes)), spot_of(chamber) + shift, size, colour, angle);
}

void draw_clutter(const Desk& desk, Tile chamber) {
  const Labyrinth& labyrinth = labyrinth_of(desk.config, desk.state);
  Random random = random_in(desk, chamber);
  if (chamber == labyrinth.start || std::ranges::count(labyrinth.sites, chamber, &Site::at) > 0) return;
  if (random.chance(2, 5)) return;
  const Vec2 corner = along(pi / 4 + static_cast<float>(random.below(4)) * pi / 2) * 0.21F;
  desk.canvas.icon(desk.picture("marks", random.pick(map_style(desk).clutter)), spot_of(chamber) + corner, clutter_size,
                   faded(palette::white, 0.85F));
}

void draw_watchers(const Desk& desk) {
  const maze::Grid<Known>& known = desk.state.known;
  for (int watcher = 0; watcher < watchers; ++watcher) {
    const float watches = desk.time / watch_seconds + static_cast<float>(watcher) / watchers;
    Random random = random_in(desk, {static_cast<int32_t>(watches), -watcher});
    const Tile chamber{random.below(known.width / stride) * stride + 1,
                       random.below(known.height / stride) * stride + 1};
    const float phase = glm::fract(watches);
    const float open =
        progress(phase, 0, 0.06F) * progress(phase, 0.7F, 0.64F) * progress(std::abs(phase - 0.4F), 0, 0.03F);
    if (known[chamber] != Known::hidden || open <= 0) continue;
    for (const float side : {-1.F, 1.F}) {
      const Vec2 eye = spot_of(chamber) + Vec2(0.09F * side, 0.1F);
      const auto corner = [&](float out, float down) { return eye + Vec2(out * side, down * open); };
      desk.canvas.polygon(
          std::array{corner(-0.06F, 0.02F), corner(0.07F, -0.045F), corner(0.06F, 0.02F), corner(0, 0.04F)},
          palette::gold);
      desk.canvas.line(corner(0.015F, -0.015F), corner(0.015F, 0.03F), palette::night, 0.02F);
    }
  }
}

}  // namespace clew::delve
