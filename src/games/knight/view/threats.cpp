#include "games/knight/view/threats.hpp"

#include "games/knight/view/foes.hpp"
#include "games/knight/view/hud_looks.hpp"

namespace clew::knight {
namespace {

constexpr float badge_radius = 34;
constexpr float clock_room = 80;
constexpr float chest_height = 0.45F;

Vec2 above_tips(const stage::HudLayout& hud, Vec2 at) {
  for (const stage::HudPlace& place : hud.places()) {
    const Rect near = place.rect.inset(-badge_radius);
    if (place.role == stage::HudRole::tip && near.contains(at)) at.y = near.y;
  }
  return at;
}

}  // namespace

std::optional<Vec2> threat_place(const render::Camera& camera, Rect screen, Vec2 knight, Vec2 enemy) {
  const auto shown = [&](Vec2 at) { return camera.project(on_map(at, chest_height), screen); };
  if (const std::optional<Vec2> at = shown(enemy); at && screen.inset(badge_radius).contains(*at)) return std::nullopt;
  // The enemy himself may be behind the camera, so the way to him is taken from a step along it.
  const std::optional<Vec2> from = shown(knight);
  const std::optional<Vec2> to = shown(glm::mix(knight, enemy, 0.1F));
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
    const bool walks = enemy.kind != EnemyKind::wizard;
    if (walks ? !enemy.chasing : enemy.action != EnemyAction::winding_up) continue;
    const std::optional<Vec2> at = threat_place(camera, canvas.bounds(), sight.knight(), place_of(sight, enemy));
    if (!at) continue;
    const float charge = walks ? 1 : sight.phase(enemy.busy);
    const float size = (walks ? 0.75F : 1) * overshoot(progress(charge, 0, 0.25F));
    render::Art& art = stage.graphics.art;
    const render::Picture face =
        sight.state.descent ? notebook_picture(art, name_of(enemy.kind)) : icon(art, name_of(enemy.kind));
    hud_looks->threat.draw(canvas, art, above_tips(stage.hud, *at), 0,
                           {{"size", size}, {"charge", charge}, {"face", face}});
  }
}

}  // namespace clew::knight
