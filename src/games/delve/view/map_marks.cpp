#include "games/delve/view/map_marks.hpp"

#include "games/delve/view/map_ink.hpp"
#include "games/delve/view/map_looks.hpp"
#include "stage/scenery/scenery.hpp"

namespace clew::delve {
namespace {

constexpr std::array<std::string_view, 4> smokes{"smoke_0", "smoke_1", "smoke_2", "smoke_3"};
constexpr float rock_size = 1.14F;
constexpr float clutter_size = 0.34F;
constexpr int watchers = 4;
constexpr float watch_seconds = 4;

const MapStyle& map_style(const Context& context) { return map_looks->styles[context.state.level - 1]; }

Random random_in(const Context& context, Tile chamber) {
  return stage::random_for(context.config.seed + context.state.level, chamber);
}

}  // namespace

Colour floor_colour(const Context& context) { return map_style(context).floor; }

void draw_rock(const Context& context, Tile chamber) {
  context.canvas.fill(Rect::around(spot_of(chamber), Vec2(rock_size)), map_style(context).rock, rock_size / 6);
}

void draw_smoke(const Context& context, Tile chamber, float lifted) {
  Random random = random_in(context, chamber);
  const SmokeLook& look = map_looks->smoke;
  const Vec2 shift{look.across.pick(random) + (chamber.y % (2 * stride) == 1 ? look.stagger : -look.stagger),
                   look.down.pick(random) + look.rise(lifted)};
  const float size = look.size.pick(random) * look.swell(lifted);
  const Colour colour = faded(map_style(context).smoke, 1 - ease_out(lifted));
  const float angle = look.turn.pick(random);
  context.canvas.icon(context.picture("marks", random.pick(smokes)), spot_of(chamber) + shift, size, colour, angle);
}

void draw_clutter(const Context& context, Tile chamber) {
  const Labyrinth& labyrinth = labyrinth_of(context.config, context.state);
  Random random = random_in(context, chamber);
  if (chamber == labyrinth.start || std::ranges::count(labyrinth.sites, chamber, &Site::at) > 0) return;
  if (random.chance(2, 5)) return;
  const Vec2 corner = along(pi / 4 + static_cast<float>(random.below(4)) * pi / 2) * 0.21F;
  context.canvas.icon(context.picture("marks", random.pick(map_style(context).clutter)), spot_of(chamber) + corner,
                      clutter_size, faded(palette->white, 0.85F));
}

void draw_watchers(const Context& context) {
  const maze::Grid<Known>& known = context.state.known;
  for (int watcher = 0; watcher < watchers; ++watcher) {
    const float watches = context.time / watch_seconds + static_cast<float>(watcher) / watchers;
    Random random = random_in(context, {static_cast<int32_t>(watches), -watcher});
    const Tile chamber{random.below(known.width / stride) * stride + 1,
                       random.below(known.height / stride) * stride + 1};
    const float open = map_looks->blink(glm::fract(watches));
    if (known[chamber] == Known::hidden && open > 0) context.draw(map_looks->eyes, spot_of(chamber), {{"open", open}});
  }
}

}  // namespace clew::delve
