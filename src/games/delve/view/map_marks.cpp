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

const MapStyle& map_style(const Context& context) {
  return map_looks->styles[region_of(context.config, context.state)];
}

Random random_in(const Context& context, Tile chamber) {
  return stage::random_for(context.config.seed + context.state.level, chamber);
}

}  // namespace

Colour floor_colour(const Context& context) { return map_style(context).floor; }

void draw_rock(const Context& context, Tile chamber) {
  context.canvas.fill(Rect::around(spot_of(chamber), Vec2(rock_size)), map_style(context).rock, rock_size / 6);
}

void draw_wash(const Context& context, Tile chamber) {
  Random random = random_in(context, chamber);
  const UnknownLook& look = map_looks->unknown;
  const Vec2 shift{look.shift.pick(random), look.shift.pick(random)};
  context.draw(look.wash, spot_of(chamber) + shift,
               {{"size", look.wash_size.pick(random)}, {"colour", map_style(context).wash}});
}

void draw_doodle(const Context& context, Tile chamber) {
  // One chamber in each square of four has one, and they go through the list in turn.
  const Tile square{chamber.x / (2 * stride), chamber.y / (2 * stride)};
  Random random = random_in(context, {-1 - square.x, square.y});
  const Tile chosen{stride * (2 * square.x + random.below(2)) + 1, stride * (2 * square.y + random.below(2)) + 1};
  const UnknownLook& look = map_looks->unknown;
  const Site* site = site_at(context.config, context.state, chamber);
  if (chamber != chosen || (site != nullptr && site->is_monster())) return context.draw(look.cross, spot_of(chamber));
  const int32_t across = context.state.known.width / (2 * stride) + 1;
  const size_t place =
      (random_in(context, {}).below(across * across) + square.y * across + square.x) % look.doodles.size();
  context.draw(look.doodle, spot_of(chamber),
               {{"picture", context.picture("doodles", look.doodles[place])}, {"turn", look.turn.pick(random)}});
}

void draw_smoke(const Context& context, Tile chamber, float lifted) {
  Random random = random_in(context, chamber);
  context.draw(map_looks->unknown.smoke, spot_of(chamber),
               {{"picture", context.picture("marks", random.pick(smokes))},
                {"colour", map_style(context).smoke},
                {"lifted", lifted},
                {"time", context.time + static_cast<float>(chamber.x + chamber.y)}});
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
