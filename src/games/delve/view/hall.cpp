#include "games/delve/view/hall.hpp"

#include "stage/scenery/scenery.hpp"

namespace clew::delve {
namespace {

constexpr EachLabyrinth<std::string_view> halls{"cellars", "crypt", "forge"};
constexpr EachLabyrinth<uint32_t> torch_colours{0xffb860, 0x70c8ff, 0xff8040};
/// Plain, mouldy, cold, dusky and warm.
constexpr std::array<Vec3, 5> ambush_lights{
    {{1, 1, 1}, {0.8F, 1.08F, 0.86F}, {0.74F, 0.94F, 1.22F}, {0.98F, 0.8F, 1.12F}, {1.18F, 1, 0.8F}}};
constexpr Vec3 lair_light{1.25F, 1, 0.66F};
constexpr Vec3 boss_light{1.25F, 0.72F, 0.74F};
constexpr float most_nearness = 1.28F;
/// In the halls' own units.
constexpr Vec2 hall_size{1280, 720};
constexpr float hall_floor = 590;
constexpr std::array<Vec2, 2> torches{{{372, 190}, {908, 190}}};
constexpr Vec2 hoard_foot{640, 500};
constexpr int hoard_rows = 6;
constexpr int hall_motes = 22;
/// Dust sinks, and sparks rise.
constexpr EachLabyrinth<float> mote_speeds{9, -12, -55};

}  // namespace

void Hall::load(const Desk& desk) {
  const size_t level = desk.state.level - 1;
  if (level > 0) desk.stage.graphics.art.forget(std::string("games/delve/").append(halls[level - 1]));
  if (desk.state.levels_won < desk.state.level)
    desk.picture(halls[level]);
  else
    desk.stage.graphics.art.forget(std::string("games/delve/").append(halls[level]));
}

Hall::Hall(const Desk& desk, Encounter encounter) : desk_(desk), encounter_(encounter), level_(desk.state.level - 1) {
  if (encounter != Encounter::ambush) {
    light_ = Colour(encounter == Encounter::lair ? lair_light : boss_light, 1);
    return;
  }
  Random random = stage::random_for(desk.config.seed + level_, desk.state.at());
  light_ = Colour(random.pick(ambush_lights), 1);
  nearness_ = uniform(random, 1, most_nearness);
  side_ = random.chance(1, 2) ? -1 : 1;
}

void Hall::enter_units() const {
  const Rect screen = desk_.canvas.bounds();
  const float scale = std::max(screen.w / hall_size.x, (foot_.y - screen.y) / hall_floor) * nearness_;
  desk_.canvas.translate({screen.centre().x + side_ * screen.w * (nearness_ - 1) / 2, foot_.y});
  desk_.canvas.scale(scale);
  desk_.canvas.translate({-hall_size.x / 2, -hall_floor});
}

/// What a monster in a dead end guards.
void Hall::paint_hoard() const {
  Random random;
  desk_.icon("cache", hoard_foot - Vec2(0, 98), 120, rgb(0xd8c8b0));
  for (int row = 0; row < hoard_rows; ++row) {
    const int coins = 5 + 2 * row;
    for (int coin = 0; coin < coins; ++coin) {
      const Vec2 place(static_cast<float>(2 * coin + 1 - coins) * 9.5F, static_cast<float>(row - hoard_rows) * 10);
      const Vec2 scatter{uniform(random, -5, 5), uniform(random, -5, 5)};
      desk_.icon("gold", hoard_foot + place + scatter, 34, shaded(palette::white, uniform(random, 0.6F, 0.95F)));
    }
  }
}

void Hall::paint() const {
  Canvas& canvas = desk_.canvas;
  const Rect screen = canvas.bounds();
  {
    const auto saved = canvas.save();
    enter_units();
    {
      const auto opaque = canvas.save();
      canvas.blend(render::Blend::replace);
      canvas.shade("games/delve/hall.glsl", {{light_ * desk_.stage.graphics.brightness}});
      canvas.picture(desk_.picture(halls[level_]), {0, 0, hall_size.x, hall_size.y});
    }
    if (encounter_ == Encounter::lair) paint_hoard();
    canvas.blend(render::Blend::add);
    for (const Vec2 torch : torches) {
      canvas.icon(desk_.stage.graphics.art.picture("sprites#glow"), torch, 260, rgb(torch_colours[level_], 0.5F));
    }
  }
  // The floor runs out into the dark, which on an upright screen goes on below the picture.
  Rect below{screen.x, foot_.y + 10, screen.w, screen.bottom() - foot_.y};
  canvas.gradient(below.take_top(hall_size.y - hall_floor - 30, -1), faded(palette::night, 0), palette::night);
  if (below.h > 0) canvas.fill(below.inset(-1, 0), palette::night);
}

void Hall::draw_air() const {
  Canvas& canvas = desk_.canvas;
  const auto saved = canvas.save();
  enter_units();
  canvas.blend(render::Blend::add);
  const Colour colour = glm::mix(rgb(torch_colours[level_]), palette::white, 0.6F);
  for (const Vec2 torch : torches) {
    const float flicker = wobble(desk_.time * 8 + torch.x);
    canvas.icon(desk_.picture("icons", "flame"), torch, 74 + 6 * flicker, colour, 0.08F * flicker);
  }
  Random random;
  for (uint32_t mote = 0; mote < hall_motes; ++mote) {
    const float speed = mote_speeds[level_] * uniform(random, 0.6F, 1.4F);
    const float height = glm::fract(uniform(random) + desk_.time * speed / hall_floor);
    const Vec2 place{uniform(random, 0, hall_size.x) + 30 * wobble(desk_.time * 0.3F, mote), height * hall_floor};
    canvas.disc(place, uniform(random, 1.2F, 2.6F), rgb(torch_colours[level_], 0.6F * arch(height)));
  }
}

void Hall::draw(Vec2 foot) {
  backdrop_.draw(desk_.stage.graphics, std::exchange(foot_, foot) != foot, [&] { paint(); });
  draw_air();
}

}  // namespace clew::delve
