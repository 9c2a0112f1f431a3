#include "games/guard/view/warnings.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/minotaur.hpp"
#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"

namespace clew::guard {
namespace {

constexpr Ticks refusal_warning = seconds(10);
/// Long enough to run to the nearest bunch.
constexpr Ticks need_warning = seconds(15);
constexpr Fixed ring_shows_within = 2_fx;
/// With this much left, a roar is shrinking faster than anyone walks.
constexpr Ticks roar_spent = (roar_ticks - roar_grow_ticks) / 2;
constexpr int ring_dashes = 36;
constexpr float unseen = 0.02F;
constexpr float call_radius = 30;

}  // namespace

std::optional<Countdown> countdown_of(const Sight& sight) {
  const Day& day = sight.day();
  if (sight.state.lost || day.ledger.won) return std::nullopt;
  std::optional<Countdown> soonest;
  const auto consider = [&](const Countdown& it, Ticks warning) {
    const bool dusk_comes_first = it.need && it.left > sight.config.tuning.day.ticks - day.clock;
    if (it.left <= warning && !dusk_comes_first && (!soonest || it.left < soonest->left)) soonest = it;
  };
  if (count_kneeling(day) > 0) consider({std::nullopt, refusal_ticks(day)}, refusal_warning);
  for (const Need need : every<Need>) {
    if (is_felt(sight.config.mode, need)) consider({need, day.needs[index_of(need)]}, need_warning);
  }
  return soonest;
}

bool in_earshot(const Sight& sight, const Admirer& admirer, Fixed further) {
  const Fixed reach = roar_reach(sight.config, sight.day()) + further;
  return !admirer.is_scared() && admirer.doing != Doing::underground && !is_hidden(sight.maze(), admirer) &&
         within(admirer.position(), sight.day().minotaur.position, reach);
}

std::vector<Vec2> near_misses(const Sight& sight) {
  std::vector<Vec2> places;
  if (sight.day().minotaur.roar != roar_spent) return places;
  for (const Admirer& admirer : sight.day().admirers) {
    if (!admirer.deafened && in_earshot(sight, admirer, ring_shows_within))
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
  const std::optional<Countdown> countdown = countdown_of(sight);
  const int32_t second = countdown ? seconds_shown(countdown->left) : 0;
  if (std::exchange(second_counted_, second) != second && countdown) stage_.mixer.play("countdown");
}

void Warnings::draw_reach(const Sight& sight, const render::Camera& camera) const {
  if (reach_ < unseen) return;
  render::Canvas& canvas = stage_.ui.canvas();
  const Rect screen = canvas.bounds();
  const Day& day = sight.day();
  const bool has_breath = day.minotaur.breath >= sight.config.tuning.minotaur.breath_ticks;
  const auto saved = canvas.save();
  canvas.fade(reach_ * (has_breath ? 1 : 0.35F));
  const auto on_ring = [&](float dash) {
    const Vec2 way = along(tau * (dash + time_ * 0.6F) / ring_dashes);
    return camera.project(on_map(sight.minotaur() + way * to_float(roar_reach(sight.config, day)), 0.4F), screen);
  };
  for (int dash = 0; dash < ring_dashes; ++dash) {
    const std::optional<Vec2> from = on_ring(static_cast<float>(dash));
    const std::optional<Vec2> to = on_ring(static_cast<float>(dash) + 0.45F);
    if (!from || !to) continue;
    canvas.line(*from, *to, faded(palette::glaze, 0.7F), 9);
    canvas.line(*from, *to, palette::gold, 5.5F);
  }
  const render::Picture mark = icon(stage_.graphics.art, "breath");
  for (const Admirer& admirer : day.admirers) {
    const std::optional<Vec2> head = camera.project(on_map(to_vec(admirer.position()), mark_height), screen);
    if (!head || !in_earshot(sight, admirer)) continue;
    canvas.icon(mark, *head, 38, palette::glaze);
    canvas.icon(mark, *head, 31 + 2 * std::sin(time_ * 9));
  }
}

/// While she is praised out of sight, her face stands at that edge of the screen.
void Warnings::draw_her_call(const Sight& sight, const render::Camera& camera, Rect clear) const {
  render::Canvas& canvas = stage_.ui.canvas();
  const Rect screen = canvas.bounds();
  const std::optional<Vec2> seen = camera.project(sight.ariadne() + Vec3(0, 0.6F, 0), screen);
  const Vec2 offset = from_above(sight.ariadne()) - sight.minotaur();
  if ((seen && screen.contains(*seen)) || offset == Vec2(0)) return;
  const Vec2 way = glm::normalize(offset);
  const Vec2 half = glm::max(clear.size() / 2.F - 2 * call_radius, Vec2(1));
  const Vec2 at = clear.centre() + way / std::max(std::abs(way.x) / half.x, std::abs(way.y) / half.y);
  const auto saved = canvas.save();
  canvas.translate(at + way * 5.F * std::sin(time_ * 7));
  canvas.scale(call_);
  const Vec2 across(-way.y, way.x);
  const std::array arrow{(way + across) * call_radius * 0.7F, way * call_radius * 1.75F,
                         (way - across) * call_radius * 0.7F};
  canvas.stroke(arrow, palette::limestone, 6);
  canvas.disc({}, call_radius + 3, palette::limestone);
  canvas.polygon(arrow, palette::danger);
  canvas.disc({}, call_radius, palette::danger);
  canvas.icon(icon(stage_.graphics.art, "ariadne"), {}, call_radius * 1.9F);
}

void Warnings::draw_countdown(const Countdown& countdown, Rect& clear) const {
  render::Canvas& canvas = stage_.ui.canvas();
  const std::string words =
      stage_.text("guard.countdown." + std::string(countdown.need ? name_of(*countdown.need) : "refusal"),
                  {{"count", seconds_shown(countdown.left)}});
  const render::TextStyle style{27, palette::limestone, render::Align::left, stage_.ui.theme.heading};
  const Vec2 size(canvas.text_width(words, style) + 80, 48);
  const float zoom = std::min(stage_.ui.text_scale, (clear.w - 40) / size.x);
  const float beat = share((countdown.left + ticks_per_second - 1) % ticks_per_second, ticks_per_second);
  const auto saved = canvas.save();
  canvas.translate(clear.take_top(size.y * zoom).centre());
  canvas.scale(zoom * (1 + 0.08F * progress(beat, 0.75F, 1)));
  Rect box = Rect::around({}, size);
  canvas.fill(box.inset(-3), palette::danger, size.y / 2 + 3);
  canvas.fill(box, palette::glaze, size.y / 2);
  canvas.icon(icon(stage_.graphics.art, countdown.need ? icon_of(*countdown.need) : "heart"),
              box.take_left(60).centre(), 36);
  canvas.text(words, box.at(0, 0.5F), style);
}

void Warnings::draw(const Sight& sight, const render::Camera& camera, Rect clear) const {
  if (const std::optional<Countdown> countdown = countdown_of(sight)) draw_countdown(*countdown, clear);
  if (call_ > unseen) draw_her_call(sight, camera, clear);
}

}  // namespace clew::guard
