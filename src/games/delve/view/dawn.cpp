#include "games/delve/view/dawn.hpp"

#include "games/delve/view/fanfare.hpp"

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

void draw_birds(const Desk& desk) {
  Random random;
  for (int bird = 0; bird < birds; ++bird) {
    const Vec2 place{uniform(random, 700, 1100) + 50 * std::sin(desk.time * 0.2F), uniform(random, 170, 300)};
    const float span = uniform(random, 9, 15);
    const float beat = span * 0.5F * std::sin(desk.time * 6 + 2 * static_cast<float>(bird));
    desk.canvas.stroke(std::array{place + Vec2(-span, beat), place + Vec2(-span / 2, beat / 2 - 4), place,
                                  place + Vec2(span / 2, beat / 2 - 4), place + Vec2(span, beat)},
                       palette::ink, 2.2F);
  }
}

}  // namespace

void draw_dawn(const Desk& desk, Rect screen, float age) {
  Canvas& canvas = desk.canvas;
  {
    const auto saved = canvas.save();
    canvas.translate(screen.at(0.5F, 1));
    canvas.scale(std::max(screen.w / dawn_size.x, screen.h / dawn_size.y));
    canvas.translate({is_upright(screen) ? -upright_middle : -dawn_size.x / 2, -dawn_size.y});
    canvas.picture(desk.picture("dawn"), {0, 0, dawn_size.x, dawn_size.y});
    draw_rays(desk, sun, 380, faded(palette::paper, 0.45F));
    draw_birds(desk);
    const Vec2 hand = lookout + Vec2(-36, -136);
    const float slack = 5 * std::sin(desk.time * 1.5F);
    std::array<Vec2, 17> thread{};
    for (size_t index = 0; index < thread.size(); ++index) {
      const float share = static_cast<float>(index) / (thread.size() - 1);
      thread[index] = glm::mix(doorway, hand, share) + Vec2(0, (70 + slack) * arch(share));
    }
    canvas.stroke(thread, palette::thread, 4);
    const Pose pose = hero_guarding(std::nullopt).towards(hero_cheer, 6, std::max(age - 0.9F, 0.F));
    draw_hero_standing(desk, desk.state.hero, pose, lookout, hero_height_at_dawn);
  }
  if (age >= dawn_seconds) return;
  if (age > 1) {
    const auto saved = canvas.save();
    canvas.fade(progress(age, dawn_seconds, dawn_seconds - 0.3F));
    draw_ribbon(desk, screen.at(0.5F, 0.14F), screen.w - margin, desk.say("ending.won"), palette::gold, age - 1);
  }
  const float glare = 1 - ease(progress(age, 0, 0.9F));
  if (glare > 0) canvas.fill(screen, faded(desk.stage.comfort.flashes ? palette::paper : palette::night, glare));
}

}  // namespace clew::delve
