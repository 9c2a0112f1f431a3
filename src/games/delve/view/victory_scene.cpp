#include "games/delve/view/victory_scene.hpp"

#include "games/delve/view/decorations.hpp"
#include "games/delve/view/relics/relic_looks.hpp"

namespace clew::delve {
namespace {

/// In the picture's own units.
constexpr Vec2 dawn_size{1280, 720};
constexpr Vec2 sun{760, 392};
constexpr Vec2 doorway{196, 600};
constexpr Vec2 lookout{560, 640};
constexpr float hero_height_at_dawn = 330;
constexpr float upright_middle = 620;
constexpr int birds = 5;

struct BirdLook {
  Curve across, down, span, drift, beat;
  CLEW_FIELDS(across, down, span, drift, beat)
};

struct VictoryLooks {
  BirdLook birds;
  Colour rays;
  float ray_reach = 0;
  Vec2 hand{}, arch{}, inner_arch{};
  Curve sag, glare;
  CLEW_FIELDS(birds, rays, ray_reach, hand, arch, inner_arch, sag, glare)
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
void draw_risen_relics(const Context& context, const std::vector<Relic>& relics, float age) {
  for (size_t index = 0; index < relics.size(); ++index) {
    const float share = static_cast<float>(2 * index + 1) / static_cast<float>(2 * relics.size());
    const float risen = relic_looks->rising(age - share);
    const Vec2 reach = index % 2 == 0 ? victory_looks->arch : victory_looks->inner_arch;
    context.draw(relic_looks->risen_relic, victory_looks->hand + along(relic_looks->arc_angle(share)) * reach * risen,
                 {{"picture", context.picture("notebook", name_of(relics[index]))},
                  {"risen", risen},
                  {"time", context.time + static_cast<float>(index)}});
  }
}

}  // namespace

void VictoryScene::draw(Rect screen, const stage::Moment& /*moment*/) {
  Canvas& canvas = context_.canvas;
  {
    const auto saved = canvas.save();
    canvas.translate(screen.at(0.5F, 1));
    canvas.scale(std::max(screen.w / dawn_size.x, screen.h / dawn_size.y));
    canvas.translate({is_upright(screen) ? -upright_middle : -dawn_size.x / 2, -dawn_size.y});
    canvas.picture(context_.picture("dawn"), {0, 0, dawn_size.x, dawn_size.y});
    draw_rays(context_, sun, victory_looks->ray_reach, victory_looks->rays);
    draw_birds(context_);
    std::array<Vec2, 17> thread{};
    for (size_t index = 0; index < thread.size(); ++index) {
      const float share = static_cast<float>(index) / (thread.size() - 1);
      thread[index] =
          glm::mix(doorway, victory_looks->hand, share) + Vec2(0, victory_looks->sag(context_.time) * arch(share));
    }
    canvas.stroke(thread, palette->thread, 4);
    const HeroPose pose = poses->resting.towards(poses->hero[Gesture::exult], 6, std::max(age_ - 0.9F, 0.F));
    if (context_.state.quest) draw_risen_relics(context_, context_.state.hero.build->relics, age_ - 1);
    draw_hero_standing(context_, context_.state.hero, pose, lookout, hero_height_at_dawn);
  }
  const float glare = victory_looks->glare(age_);
  if (glare > 0) canvas.fill(screen, faded(context_.stage.comfort.flashes ? palette->paper : palette->night, glare));
}

void VictoryScene::draw_captions(bool /*with_tips*/) {
  if (age_ > 1)
    stage::draw_banner(context_.stage, decorations->run_won,
                       {.title = context_.say("ending.won"), .colour = palette->gold}, age_ - 1);
}

}  // namespace clew::delve
