#include "games/delve/view/hall.hpp"

#include "stage/scenery/scenery.hpp"

namespace clew::delve {
namespace {

struct HallLook {
  Colour torch;
  float mote_speed = 0;
  CLEW_FIELDS(torch, mote_speed)
};

struct HallLooks {
  render::Each<Region, HallLook> halls;
  std::vector<Vec3> ambush_lights;
  Vec3 lair_light{}, boss_light{};
  std::vector<Vec2> torches;
  Drawing glow, flame, chest;
  Curve mote_speeds, mote_radii, mote_opacity, coin_scatter, coin_brightness;
  Vec2 coin_pitch{};
  float coin_size = 0;
  CLEW_FIELDS(halls, ambush_lights, lair_light, boss_light, torches, glow, flame, chest, mote_speeds, mote_radii,
              mote_opacity, coin_scatter, coin_brightness, coin_pitch, coin_size)
};

const render::Looks<HallLooks> hall_looks{"games/delve/looks/halls.toml"};

constexpr float most_nearness = 1.28F;
/// In the halls' own units.
constexpr Vec2 hall_size{1280, 720};
constexpr float hall_floor = 590;
constexpr Vec2 hoard_foot{640, 500};
constexpr int hoard_rows = 6;
constexpr int hall_motes = 22;

}  // namespace

void Hall::load(const Context& context) {
  const bool won = context.state.levels_won == context.state.level;
  for (const Region region : every<Region>) {
    if (region == region_of(context.config, context.state) && !won)
      context.picture(name_of(region));
    else
      context.stage.graphics.art.forget(std::string("games/delve/").append(name_of(region)));
  }
}

Hall::Hall(const Context& context, Encounter encounter)
    : context_(context), encounter_(encounter), region_(region_of(context.config, context.state)) {
  if (encounter != Encounter::ambush) {
    light_ = Colour(encounter == Encounter::lair ? hall_looks->lair_light : hall_looks->boss_light, 1);
    return;
  }
  Random random = stage::random_for(context.config.seed + context.state.level, context.state.at());
  light_ = Colour(random.pick(hall_looks->ambush_lights), 1);
  nearness_ = uniform(random, 1, most_nearness);
  side_ = random.chance(1, 2) ? -1 : 1;
}

void Hall::darken(Colour light) {
  light_ = light;
  torches_burn_ = false;
}

void Hall::enter_units() const {
  const Rect screen = context_.canvas.bounds();
  const float scale = std::max(screen.w / hall_size.x, (foot_.y - screen.y) / hall_floor) * nearness_;
  context_.canvas.translate({screen.centre().x + side_ * screen.w * (nearness_ - 1) / 2, foot_.y});
  context_.canvas.scale(scale);
  context_.canvas.translate({-hall_size.x / 2, -hall_floor});
}

/// What a monster in a dead end guards.
void Hall::paint_hoard() const {
  Random random;
  context_.draw(hall_looks->chest, hoard_foot);
  for (int row = 0; row < hoard_rows; ++row) {
    const int coins = 5 + 2 * row;
    for (int coin = 0; coin < coins; ++coin) {
      const Vec2 place = Vec2(2 * coin + 1 - coins, row - hoard_rows) * hall_looks->coin_pitch;
      const Vec2 scatter{hall_looks->coin_scatter.pick(random), hall_looks->coin_scatter.pick(random)};
      context_.icon("gold", hoard_foot + place + scatter, hall_looks->coin_size,
                    shaded(palette->white, hall_looks->coin_brightness.pick(random)));
    }
  }
}

void Hall::paint() const {
  Canvas& canvas = context_.canvas;
  const Rect screen = canvas.bounds();
  {
    const auto saved = canvas.save();
    enter_units();
    {
      const auto opaque = canvas.save();
      canvas.blend(render::Blend::replace);
      canvas.shade("games/delve/hall.glsl", {{light_ * context_.stage.graphics.brightness}});
      canvas.picture(context_.picture(name_of(region_)), {0, 0, hall_size.x, hall_size.y});
    }
    if (encounter_ == Encounter::lair) paint_hoard();
    for (const Vec2 torch : hall_looks->torches) {
      if (torches_burn_) context_.draw(hall_looks->glow, torch, {{"torch", hall_looks->halls[region_].torch}});
    }
  }
  // The floor runs out into the dark, which on an upright screen goes on below the picture.
  Rect below{screen.x, foot_.y + 10, screen.w, screen.bottom() - foot_.y};
  canvas.gradient(below.take_top(hall_size.y - hall_floor - 30, -1), faded(palette->night, 0), palette->night);
  if (below.h > 0) canvas.fill(below.inset(-1, 0), palette->night);
}

void Hall::draw_air() const {
  Canvas& canvas = context_.canvas;
  const auto saved = canvas.save();
  enter_units();
  canvas.blend(render::Blend::add);
  const HallLook& look = hall_looks->halls[region_];
  for (const Vec2 torch : hall_looks->torches) {
    if (!torches_burn_) break;
    context_.draw(hall_looks->flame, torch, {{"torch", look.torch}, {"flicker", wobble(context_.time * 8 + torch.x)}});
  }
  Random random;
  for (uint32_t mote = 0; mote < hall_motes; ++mote) {
    const float speed = look.mote_speed * hall_looks->mote_speeds.pick(random);
    const float height = glm::fract(uniform(random) + context_.time * speed / hall_floor);
    const Vec2 place{uniform(random, 0, hall_size.x) + 30 * wobble(context_.time * 0.3F, mote), height * hall_floor};
    canvas.disc(place, hall_looks->mote_radii.pick(random), faded(look.torch, hall_looks->mote_opacity(height)));
  }
}

void Hall::draw(Vec2 foot) {
  backdrop_.draw(context_.stage.graphics, std::exchange(foot_, foot) != foot, [&] { paint(); });
  draw_air();
}

}  // namespace clew::delve
