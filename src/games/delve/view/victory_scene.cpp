#include "games/delve/view/victory_scene.hpp"

#include "games/delve/view/decorations.hpp"
#include "games/delve/view/relics/relic_looks.hpp"

namespace clew::delve {
namespace {

/// In the picture's own units.
constexpr Vec2 dawn_size{1280, 720};
constexpr Vec2 sun{760, 392};
constexpr Vec2 doorway{196, 500};
constexpr float threshold = 606;
constexpr float ground_level = 640;
constexpr float hero_scale = 0.66F;
constexpr int birds = 5;

struct BirdLook {
  Curve across, down, span, drift, beat;
  CLEW_FIELDS(across, down, span, drift, beat)
};

/// The file explains the fields.
struct VictoryLooks {
  BirdLook birds;
  Colour rays, before_dawn;
  std::array<Colour, 2> slope;
  float ray_reach = 0, footing = 0, step_length = 0, step_reach = 0, step_hop = 0;
  Vec2 belt{}, arch{}, inner_arch{}, cheer{};
  Curve sag, daylight, raised, walk, pace, in_the_open, upright_middle, exulting, trophy_places;
  render::Measure leap, squash;
  Drawing trophy;
  CLEW_FIELDS(birds, rays, before_dawn, slope, ray_reach, footing, step_length, step_reach, step_hop, belt, arch,
              inner_arch, cheer, sag, daylight, raised, walk, pace, in_the_open, upright_middle, exulting,
              trophy_places, leap, squash, trophy)
};

const render::Looks<VictoryLooks> victory_looks{"games/delve/looks/victory.toml"};

void draw_birds(const Context& context) {
  Random random;
  for (int bird = 0; bird < birds; ++bird) {
    const BirdLook& look = victory_looks->birds;
    const Vec2 place{look.across.pick(random) + look.drift(context.time), look.down.pick(random)};
    const float span = look.span.pick(random);
    const float beat = span * look.beat(context.time + static_cast<float>(bird) / birds);
    context.canvas.stroke(std::array{place + Vec2(-span, beat), place + Vec2(-span / 2, beat / 2 - 4), place,
                                     place + Vec2(span / 2, beat / 2 - 4), place + Vec2(span, beat)},
                          palette->ink, 2.2F);
  }
}

/// One after another, they rise from the hero into an arch.
void draw_risen_relics(const Context& context, const std::vector<Relic>& relics, Vec2 from, float age) {
  for (size_t index = 0; index < relics.size(); ++index) {
    const float share = static_cast<float>(2 * index + 1) / static_cast<float>(2 * relics.size());
    const float risen = relic_looks->rising(age - share);
    const Vec2 reach = index % 2 == 0 ? victory_looks->arch : victory_looks->inner_arch;
    context.draw(relic_looks->risen_relic, from + along(relic_looks->arc_angle(share)) * reach * risen,
                 {{"picture", context.picture("notebook", name_of(relics[index]))},
                  {"risen", risen},
                  {"time", context.time + static_cast<float>(index)}});
  }
}

}  // namespace

/// It leaves the canvas in the picture's units. The picture moves up, and the slope goes on below it.
void VictoryScene::draw_landscape(Rect screen, Colour light) const {
  const auto& look = victory_looks;
  Canvas& canvas = context_.canvas;
  const float age = clock_.age();
  const float foot = look->footing * stage::above_results(screen).h;
  const float filling = std::max(screen.w / dawn_size.x, screen.h / dawn_size.y);
  const float scale = glm::mix(filling, std::max(screen.w / dawn_size.x, foot / ground_level), look->raised(age));
  const float lowest = screen.h - (dawn_size.y - ground_level) * filling;
  const float half = screen.w / scale / 2;
  const float middle = std::clamp(look->upright_middle(age), half, std::max(dawn_size.x - half, half));
  canvas.translate({screen.centre().x, screen.y + glm::mix(lowest, foot, look->raised(age))});
  canvas.scale(scale);
  canvas.translate({-middle, -ground_level});
  canvas.picture(context_.picture("dawn"), {0, 0, dawn_size.x, dawn_size.y}, light);
  const Rect below{-1, dawn_size.y - 2, dawn_size.x + 2, canvas.bounds().bottom() - dawn_size.y + 4};
  if (below.h > 0) canvas.gradient(below, look->slope[0] * light, look->slope[1] * light);
  draw_rays(context_, sun, look->ray_reach * look->daylight(age), look->rays);
  draw_birds(context_);
}

void VictoryScene::draw_thread(Vec2 hand) const {
  const float sag = victory_looks->sag(context_.time) * std::abs(hand.x - doorway.x);
  const auto place = [&](float share) { return glm::mix(doorway, hand, share) + Vec2(0, sag * arch(share)); };
  std::array<Vec2, 17> thread{};
  for (size_t index = 0; index < thread.size(); ++index)
    thread[index] = place(static_cast<float>(index) / (thread.size() - 1));
  context_.canvas.stroke(thread, palette->thread, 4);
  for (int32_t level = 0; level < context_.state.levels_won; ++level) {
    const Site* boss = context_.config.labyrinths[level].boss();
    if (boss == nullptr) continue;
    const auto number = static_cast<float>(level);
    context_.draw(victory_looks->trophy, place(victory_looks->trophy_places(number)),
                  {{"head", context_.picture("heads", name_of(context_.config.species[boss->species].look))},
                   {"age", clock_.age() + number / 4},
                   {"time", context_.time + number}});
  }
}

void VictoryScene::draw(Rect screen, const stage::Moment& /*moment*/) {
  const auto& look = victory_looks;
  Canvas& canvas = context_.canvas;
  const float age = clock_.age();
  {
    const auto saved = canvas.save();
    const Colour light = glm::mix(look->before_dawn, palette->white, look->daylight(age));
    draw_landscape(screen, light);

    const float walked = look->walk(age);
    const float step = std::sin(walked / look->step_length * pi);
    const float pace = look->pace(age);
    const float cheer = look->exulting(age) * (look->cheer.x + look->cheer.y * std::sin(context_.time * 2));
    HeroPose pose = poses->on_show.between(poses->hero[Gesture::exult], cheer);
    pose.stride = glm::mix(pose.stride, step * look->step_reach, pace);
    pose.weapon_hand.x -= step * pace * look->step_hop * 2;
    pose.guard_hand.x += step * pace * look->step_hop * 3;
    const Vec2 feet{walked, glm::mix(threshold, ground_level, look->in_the_open(age))};
    const Vec2 lift{0, -look->leap({{"age", age}}) - look->step_hop * pace * (1 - std::abs(step))};
    draw_thread(feet + lift + look->belt);
    if (context_.state.quest)
      draw_risen_relics(context_, context_.state.hero.build->relics, feet + look->belt, age - 2);
    canvas.translate(feet);
    canvas.scale(hero_scale);
    context_.draw(decorations->hero_shadow, Rect{});
    canvas.translate(lift / hero_scale);
    const float squash = look->squash({{"age", age}});
    canvas.scale({1 + squash, 1 - squash});
    draw_hero(context_, context_.state.hero, pose, {.tint = shaded(light, look->in_the_open(age))});
  }
}

}  // namespace clew::delve
