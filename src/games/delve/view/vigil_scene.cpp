#include "games/delve/view/vigil_scene.hpp"

#include "games/delve/view/decorations.hpp"

namespace clew::delve {
namespace {

struct Keepsake {
  Slot slot = Slot::main_hand;
  Drawing shapes;
  CLEW_FIELDS(slot, shapes)
};

/// The file explains the fields.
struct VigilLooks {
  Vec2 room{}, grave_at{}, crouch_at{}, monster_at{}, spirit_at{}, thread_from{};
  float monster_size = 1, spirit_size = 1, thread_width = 1;
  Colour hall_light, candlelight, monster_light, spirit;
  Curve footing, nearness, monster_lit, stone_rise, spirit_opacity, clew_place, clew_hop, thread_slack, warming;
  render::Measure spirit_lift;
  HeroPose crouching, reaching, floating;
  Drawing stone, mound, candle, clew;
  std::vector<Keepsake> keepsakes;
  CLEW_FIELDS(room, grave_at, crouch_at, monster_at, spirit_at, thread_from, footing, monster_size, spirit_size,
              thread_width, hall_light, candlelight, monster_light, spirit, nearness, monster_lit, stone_rise,
              spirit_opacity, clew_place, clew_hop, thread_slack, warming, spirit_lift, crouching, reaching, floating,
              stone, mound, candle, clew, keepsakes)
};

const render::Looks<VigilLooks> vigil_looks{"games/delve/looks/vigil.toml"};

constexpr float clew_radius = 26;

}  // namespace

VigilScene::VigilScene(const Context& context, const stage::LastScene& clock, float cut)
    : context_(context), clock_(clock), cut_(cut), hall_(context, Encounter::ambush) {
  hall_.darken(vigil_looks->hall_light);
  const State& state = context.state;
  if (const std::optional<int32_t> species = state.fight ? state.fight->species : state.last_species)
    monster_.emplace(context.config.species[*species].look);
}

void VigilScene::draw_monster(float age) const {
  if (!monster_) return;
  const auto saved = context_.canvas.save();
  context_.canvas.translate(vigil_looks->monster_at);
  context_.canvas.scale(monster_->size() * vigil_looks->monster_size);
  // One who has turned back has only a shadow behind them.
  const float lit = context_.state.hero.hp == 0 ? vigil_looks->monster_lit(age) : vigil_looks->monster_lit(0);
  monster_->draw(context_, poses->monster[Gesture::drink], {.tint = shaded(vigil_looks->monster_light, lit)});
}

void VigilScene::draw_grave(float age) const {
  Canvas& canvas = context_.canvas;
  const Hero& hero = context_.state.hero;
  {
    const auto saved = canvas.save();
    canvas.translate(vigil_looks->spirit_at -
                     Vec2(0, vigil_looks->spirit_lift({{"age", age}, {"time", context_.time}})));
    canvas.scale(vigil_looks->spirit_size);
    canvas.blend(render::Blend::add);
    Hero bare = hero;
    bare.worn = {};
    draw_hero(context_, bare, vigil_looks->floating,
              {.tint = faded(vigil_looks->spirit, vigil_looks->spirit_opacity(age))});
  }
  const auto saved = canvas.save();
  canvas.translate(vigil_looks->grave_at);
  {
    const auto rising = canvas.save();
    canvas.scale({1, vigil_looks->stone_rise(age)});
    context_.draw(vigil_looks->stone, Vec2(0), {{"kills", std::to_string(context_.state.kills)}});
  }
  for (const auto& [slot, shapes] : vigil_looks->keepsakes) {
    if (!hero.in(slot)) continue;
    const ItemKind& kind = context_.config.kind_of(*hero.in(slot));
    const render::Picture picture = context_.picture("items", name_of(kind.look));
    context_.draw(shapes, Vec2(0),
                  {{"item", picture},
                   {"side", std::max(picture.size().x, picture.size().y)},
                   {"tint", rgb(kind.tint) * vigil_looks->candlelight},
                   {"age", age}});
  }
  context_.draw(vigil_looks->mound, Vec2(0));
}

/// It rolls from the hero, and its thread leads back the way that they came.
void VigilScene::draw_clew(float age) const {
  const Vec2 ball{vigil_looks->clew_place(age), vigil_looks->thread_from.y - clew_radius - vigil_looks->clew_hop(age)};
  std::array<Vec2, 48> thread{};
  for (size_t index = 0; index < thread.size(); ++index) {
    const float share = static_cast<float>(index) / (thread.size() - 1);
    const float across = glm::mix(vigil_looks->thread_from.x, ball.x, ease_out(share));
    thread[index] = {across, vigil_looks->thread_from.y + vigil_looks->thread_slack(across)};
  }
  thread.back() = ball;
  context_.canvas.stroke(thread, palette->thread, vigil_looks->thread_width);
  context_.draw(vigil_looks->clew, ball, {{"turn", ball.x / clew_radius}});
}

void VigilScene::draw(Rect screen, const stage::Moment& /*moment*/) {
  Canvas& canvas = context_.canvas;
  const float age = clock_.age() - cut_;
  const Rect clear = stage::above_results(screen);
  const Vec2 foot = clear.at(0.5F, vigil_looks->footing(age));
  hall_.draw(foot);
  const auto saved = canvas.save();
  canvas.translate(foot);
  canvas.scale(std::min(clear.w / vigil_looks->room.x, clear.h / vigil_looks->room.y) * vigil_looks->nearness(age));
  draw_monster(age);
  if (context_.state.hero.hp == 0) {
    draw_grave(age);
  } else {
    const auto crouching = canvas.save();
    canvas.translate(vigil_looks->crouch_at);
    context_.draw(decorations->hero_shadow, Rect{});
    Hero resting = context_.state.hero;
    resting.in(Slot::main_hand) = resting.in(Slot::off_hand) = std::nullopt;
    draw_hero(context_, resting,
              vigil_looks->crouching.between(vigil_looks->reaching, vigil_looks->warming(context_.time)),
              {.tint = vigil_looks->candlelight});
  }
  draw_clew(age);
  context_.draw(vigil_looks->candle, Vec2(0), {{"time", context_.time}, {"age", age}});
}

}  // namespace clew::delve
