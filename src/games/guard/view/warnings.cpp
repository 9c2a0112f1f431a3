#include "games/guard/view/warnings.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/minotaur.hpp"
#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/sisters/lures.hpp"
#include "games/guard/view/sisters/looks.hpp"
#include "render/scene/sprites.hpp"
#include "stage/hud/layout.hpp"

namespace clew::guard {
namespace {

constexpr Ticks refusal_warning = seconds(10);
/// Long enough to run to the nearest bunch.
constexpr Ticks need_warning = seconds(15);
constexpr Fixed ring_shows_within = 2_fx;
/// With this much left, a roar is shrinking faster than anyone walks.
constexpr Ticks roar_spent = (roar_ticks - roar_grow_ticks) / 2;
constexpr int ring_dashes = 36;
constexpr float ring_height = 0.4F;
/// The ring is shrunk towards the eye by this, which leaves it where it was on the screen, and in front of the walls.
constexpr float ring_shrink = 0.75F;
constexpr float unseen = 0.02F;

struct WarningLooks {
  render::SpriteLook dash;
  render::Drawing in_reach, her_call, countdown;
  render::Curve call_bob, countdown_swell;
  float call_margin = 0;
  Vec2 countdown_size{};
  CLEW_FIELDS(dash, in_reach, her_call, countdown, call_bob, countdown_swell, call_margin, countdown_size)
};

const render::Looks<WarningLooks> warning_looks{"games/guard/looks/warnings.toml"};

}  // namespace

std::optional<Countdown> countdown_of(const Sight& sight) {
  const Day& day = sight.day();
  if (sight.state.lost || day.ledger.won) return std::nullopt;
  std::optional<Countdown> soonest;
  const auto consider = [&](const Countdown& it, Ticks warning) {
    const bool dusk_comes_first = it.need && it.left > sight.left_today();
    if (it.left <= warning && !dusk_comes_first && (!soonest || it.left < soonest->left)) soonest = it;
  };
  if (count_kneeling(day) > 0) consider({std::nullopt, refusal_ticks(day)}, refusal_warning);
  for (const Need need : every<Need>) {
    if (is_felt(sight.config.mode, need)) consider({need, day.needs[index_of(need)]}, need_warning);
  }
  return soonest;
}

bool in_earshot(const Sight& sight, const Admirer& admirer, Fixed further) {
  const Fixed reach = roar_reach(sight.config, sight.day(), sight.state.besieged()) + further;
  return !admirer.is_scared() && admirer.doing != Doing::underground && !is_hidden(sight.maze(), admirer) &&
         within(admirer.position(), sight.day().minotaur.position, reach);
}

std::vector<Vec2> near_misses(const Sight& sight) {
  std::vector<Vec2> places;
  if (sight.day().minotaur.roar != roar_spent) return places;
  for (const Admirer& admirer : sight.day().admirers) {
    if (!admirer.deafened && !is_follower(admirer) && in_earshot(sight, admirer, ring_shows_within))
      places.push_back(to_vec(admirer.position()));
  }
  return places;
}

void Warnings::animate(const Sight& sight, float dt) {
  const Day& day = sight.day();
  time_ += dt;
  const bool playing = !sight.state.lost && !day.ledger.won;
  const auto is_near = [&](const Admirer& it) { return in_earshot(sight, it, ring_shows_within); };
  const bool aiming = playing && std::ranges::any_of(day.admirers, is_near);
  reach_ = approach(reach_, aiming ? 1.F : 0.F, 10, dt);
  call_ = approach(call_, playing && count_kneeling(day) > 0 ? 1.F : 0.F, 10, dt);
  partner_ = approach(partner_, playing && sisters::count_train(day) > 0 ? 1.F : 0.F, 10, dt);
  const std::optional<Countdown> countdown = countdown_of(sight);
  const int32_t second = countdown ? seconds_shown(countdown->left) : 0;
  if (std::exchange(second_counted_, second) != second && countdown) stage_.mixer.play("countdown");
}

float Warnings::reach_opacity(const Sight& sight) const {
  const bool has_breath = sight.day().minotaur.breath >= sight.config.tuning.minotaur.breath_ticks;
  return reach_ * (has_breath ? 1 : 0.45F);
}

void Warnings::add_ring(render::Scene& scene, const Sight& sight) const {
  if (reach_ < unseen) return;
  const float radius = to_float(roar_reach(sight.config, sight.day(), sight.state.besieged()));
  for (int index = 0; index < ring_dashes; ++index) {
    const float heading = tau * (static_cast<float>(index) + time_ * 0.6F) / ring_dashes;
    const Vec3 at = on_map(sight.minotaur() + along(heading) * radius, ring_height);
    render::Sprite& dash = scene.sprites.emplace_back(
        warning_looks->dash.at(stage_.graphics.art, glm::mix(scene.camera.eye, at, ring_shrink),
                               {{"radius", radius}, {"heading", heading}, {"shown", reach_opacity(sight)}}));
    dash.size *= ring_shrink;
  }
}

void Warnings::draw_marks(const Sight& sight, const render::Camera& camera) const {
  if (reach_ < unseen) return;
  render::Canvas& canvas = stage_.ui.canvas();
  const Rect screen = canvas.bounds();
  const auto saved = canvas.save();
  canvas.fade(reach_opacity(sight));
  for (const Admirer& admirer : sight.day().admirers) {
    const std::optional<Vec2> head = camera.project(on_map(to_vec(admirer.position()), mark_height), screen);
    if (!head || is_follower(admirer) || !in_earshot(sight, admirer)) continue;
    warning_looks->in_reach.draw(canvas, stage_.graphics.art, *head, 0, {{"time", time_}});
  }
}

void Warnings::draw_pointer(const Sight& sight, const render::Camera& camera, Rect clear, Vec3 target, float shown,
                            const std::function<void(float heading)>& draw) const {
  if (shown < unseen) return;
  render::Canvas& canvas = stage_.ui.canvas();
  const Rect screen = canvas.bounds();
  const std::optional<Vec2> seen = camera.project(target + Vec3(0, 0.6F, 0), screen);
  const Vec2 offset = from_above(target) - sight.player();
  if ((seen && screen.contains(*seen)) || offset == Vec2(0)) return;
  const Vec2 way = glm::normalize(offset);
  const Vec2 half = glm::max(clear.size() / 2.F - warning_looks->call_margin, Vec2(1));
  const Vec2 at = clear.centre() + way / std::max(std::abs(way.x) / half.x, std::abs(way.y) / half.y);
  const auto saved = canvas.save();
  canvas.translate(at + way * warning_looks->call_bob(time_));
  canvas.scale(shown);
  draw(heading_along(way));
}

void Warnings::draw_her_call(const Sight& sight, const render::Camera& camera, Rect clear) const {
  draw_pointer(sight, camera, clear, sight.ariadne(), call_, [&](float heading) {
    warning_looks->her_call.draw(stage_.ui.canvas(), stage_.graphics.art, Rect{}, {{"heading", heading}});
  });
}

void Warnings::draw_way_to_partner(const Sight& sight, const render::Camera& camera, Rect clear) const {
  if (!sight.state.sisters) return;
  render::Art& art = stage_.graphics.art;
  draw_pointer(sight, camera, clear, on_map(sight.partner()), partner_, [&](float heading) {
    sisters_looks->pointer.draw(stage_.ui.canvas(), art, Rect{},
                                {{"heading", heading},
                                 {"face", icon(art, face_of(sim::other_seat(sight.seat)))},
                                 {"count", stage_.text.number(sisters::count_train(sight.day()))},
                                 {"counted", !sight.is_phaedras()}});
  });
}

Rect Warnings::draw_countdown(const Sight& sight) const {
  Rect clear = stage_.hud.clear();
  const std::optional<Countdown> countdown = countdown_of(sight);
  if (!countdown) return clear;
  render::Canvas& canvas = stage_.ui.canvas();
  const std::string words =
      stage_.text("guard.countdown." + std::string(countdown->need ? name_of(*countdown->need) : "refusal"),
                  {{"count", seconds_shown(countdown->left)}});
  const Vec2 size =
      warning_looks->countdown_size + Vec2(warning_looks->countdown.text_width(canvas, {{"words", words}}), 0);
  const std::optional<stage::HudPlace> place =
      stage_.hud.fit(stage::HudRole::banner, {0.5F, 0}, [&](float /*widest*/) { return size; });
  if (!place) return clear;
  const auto inside = stage_.hud.enter(*place);
  canvas.translate(inside.box.centre());
  canvas.scale(warning_looks->countdown_swell(
      share((countdown->left + ticks_per_second - 1) % ticks_per_second, ticks_per_second)));
  const render::Picture picture = icon(stage_.graphics.art, countdown->need ? icon_of(*countdown->need) : "heart");
  warning_looks->countdown.draw(canvas, stage_.graphics.art, Rect::around({}, size),
                                {{"words", words}, {"icon", picture}});
  clear.take_top(std::max(place->rect.bottom() - clear.y, 0.F));
  return clear;
}

}  // namespace clew::guard
