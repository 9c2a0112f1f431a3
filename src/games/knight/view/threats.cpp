#include "games/knight/view/threats.hpp"

#include "games/knight/view/foes.hpp"

namespace clew::knight {
namespace {

constexpr float badge_radius = 34;
constexpr float clock_room = 80;
constexpr float chest_height = 0.45F;

}  // namespace

std::optional<Vec2> threat_place(const render::Camera& camera, Rect screen, Vec2 knight, Vec2 wizard) {
  const auto shown = [&](Vec2 at) { return camera.project(on_map(at, chest_height), screen); };
  if (const std::optional<Vec2> at = shown(wizard); at && screen.contains(*at)) return std::nullopt;
  // The wizard himself may be behind the camera, so the way to him is taken from a step along it.
  const std::optional<Vec2> from = shown(knight);
  const std::optional<Vec2> to = shown(glm::mix(knight, wizard, 0.1F));
  if (!from || !to) return std::nullopt;
  Rect room = screen.inset(1.6F * badge_radius);
  room.take_top(clock_room);
  const Vec2 beyond = *from + glm::normalize(*to - *from) * glm::length(screen.size());
  return glm::clamp(beyond, room.at(0, 0), room.at(1, 1));
}

void draw_threats(stage::Stage& stage, const Sight& sight, const render::Camera& camera) {
  if (Rules::outcome(sight.state)) return;
  render::Canvas& canvas = stage.ui.canvas();
  for (const Enemy& enemy : sight.floor().enemies) {
    if (enemy.kind != EnemyKind::wizard || enemy.action != EnemyAction::winding_up) continue;
    const std::optional<Vec2> at = threat_place(camera, canvas.bounds(), sight.knight(), place_of(sight, enemy));
    if (!at) continue;
    const float charge = sight.phase(enemy.busy);
    const float radius = badge_radius * overshoot(progress(charge, 0, 0.25F));
    canvas.disc(*at, radius, palette::cream);
    canvas.arc(*at, radius, palette::danger, 7, 0, tau * charge);
    canvas.icon(icon(stage.graphics.art, "wizard"), *at, 1.55F * radius);
  }
}

}  // namespace clew::knight
