#include "games/knight/view/hud.hpp"

#include "games/knight/rules/knight.hpp"
#include "stage/hud/hud_zoom.hpp"
#include "ui/widgets.hpp"

namespace clew::knight {
namespace {

using render::Align;

constexpr float hud_margin = 16;
constexpr float plate_height = 52;
constexpr float heart_pitch = 37;
constexpr float clock_width = 132;
constexpr float prize_width = 184;
/// Kept clear for the pause button.
constexpr float corner_room = 70;
/// Below this width the clock cannot stand between the hearts and the score.
constexpr float one_row_from = 780;
constexpr float compass_radius = 46;
constexpr float banner_seconds = 2.8F;

render::TextStyle figures(float size, Colour colour, Align align) {
  return {size, colour, align, render::Typeface::round};
}

}  // namespace

Hud::Hud(stage::Stage& stage, const State& state)
    : stage_(stage),
      score_(static_cast<float>(state.subtotal)),
      prize_(static_cast<float>(prize_of(state))),
      level_(state.level),
      on_floor_for_(state.ticks_left == time_limit ? 0 : banner_seconds),
      key_(state.floor.has_key ? 1 : 0),
      compass_(compass(state) ? 1 : 0) {
  std::fill_n(hearts_.begin(), state.knight.hp, 1.F);
}

void Hud::animate(const State& state, float dt) {
  time_ += dt;
  on_floor_for_ = std::exchange(level_, state.level) == state.level ? on_floor_for_ + dt : 0;
  score_ = approach(score_, static_cast<float>(state.subtotal), 9, dt);
  prize_ = approach(prize_, static_cast<float>(prize_of(state)), 7, dt);
  for (int32_t heart = 0; heart < full_health; ++heart)
    hearts_[heart] = slide(hearts_[heart], heart < state.knight.hp, 0.35F, dt);
  key_ = slide(key_, state.floor.has_key, 0.5F, dt);
  const bool pointing = compass(state).has_value();
  compass_ = slide(compass_, pointing, pointing ? 0.2F : 0.3F, dt);
}

void Hud::draw_hearts(Rect plate, const State& state) const {
  render::Canvas& canvas = stage_.ui.canvas();
  render::Art& art = stage_.graphics.art;
  ui::plate(stage_.ui, plate);
  for (int32_t heart = 0; heart < full_health; ++heart) {
    const Vec2 at = plate.centre() + Vec2((static_cast<float>(heart) - 2.5F) * heart_pitch, 0);
    const float shown = hearts_[heart];
    const float beat = state.knight.hp <= 2 ? 5 * std::max(0.F, std::sin(time_ * tau)) : 0;
    canvas.icon(icon(art, "heart_lost"), at, 38);
    if (heart < state.knight.hp) {
      canvas.icon(icon(art, "heart"), at, 38 * overshoot(shown) + beat);
    } else if (shown > 0) {
      canvas.icon(icon(art, "heart"), at + Vec2(0, 26 * (1 - shown)), 38 + 30 * (1 - shown), faded(Colour(1), shown));
    }
  }
}

void Hud::draw_quest(Rect plate, const State& state) const {
  render::Canvas& canvas = stage_.ui.canvas();
  render::Art& art = stage_.graphics.art;
  ui::plate(stage_.ui, plate);
  Rect row = plate.inset(12, 0);
  const Vec2 key = row.take_right(34, 6).centre();
  canvas.icon(icon(art, "key_lost"), key, 36);
  if (key_ > 0) canvas.icon(icon(art, "key"), key, 36 * key_ + 40 * arch(key_));
  render::TextStyle style = figures(21, palette::cream, Align::left);
  style.widest = row.w;
  canvas.text(stage_.text("knight.hud.floor", {{"level", state.level}, {"floors", last_floor}}), row.at(0, 0.5F),
              style);
}

void Hud::draw_clock(Rect plate, const State& state) const {
  render::Canvas& canvas = stage_.ui.canvas();
  const bool urgent = state.ticks_left <= last_minute;
  const float beat = is_late(state) ? static_cast<float>(state.ticks_left % ticks_per_second) / ticks_per_second : 0;
  const Colour colour = urgent ? palette::health : is_late(state) ? palette::amber : palette::cream;
  ui::plate(stage_.ui, plate);
  const Vec2 dial = plate.at(0, 0.5F) + Vec2(27, 0);
  const float left = static_cast<float>(state.ticks_left) / time_limit;
  canvas.arc(dial, 13 + 2 * beat, colour, 2.5F);
  if (left > 0) canvas.arc(dial, 5, urgent ? colour : palette::gold, 9, tau * (1 - left), tau);
  canvas.text(content::clock_text(state.ticks_left / ticks_per_second), dial + Vec2(24, 0),
              figures(31, colour, Align::left));
}

void Hud::draw_score(Rect plate, const State& state) const {
  render::Canvas& canvas = stage_.ui.canvas();
  const float rising = saturate((static_cast<float>(state.subtotal) - score_) / 60);
  ui::plate(stage_.ui, plate);
  canvas.icon(icon(stage_.graphics.art, "star"), plate.at(0, 0.5F) + Vec2(26, 0), 32 + 12 * rising);
  canvas.text(stage_.text.number(std::lround(score_)), plate.at(1, 0.5F) - Vec2(14, 0),
              figures(27, palette::gold, Align::right));
}

/// It drains with the clock, and turns red while a lost heart is taken off it.
void Hud::draw_prize(Rect plate, const State& state) const {
  if (state.subtotal == 0 || Rules::outcome(state)) return;
  render::Canvas& canvas = stage_.ui.canvas();
  const float falling = saturate(40 * (1 - static_cast<float>(prize_of(state)) / std::max(prize_, 1.F)) - 0.3F);
  ui::plate(stage_.ui, plate);
  const Rect row = plate.inset(14, 0);
  render::TextStyle label = figures(18, palette::cream, Align::left);
  label.widest = row.w / 2;
  canvas.text(stage_.text("knight.hud.prize"), row.at(0, 0.5F), label);
  render::TextStyle sum = figures(21, glm::mix(palette::ward, palette::health, falling), Align::right);
  sum.widest = row.w / 2 - 4;
  canvas.text(stage_.text.number(std::lround(prize_)), row.at(1, 0.5F), sum);
}

void Hud::draw_compass(Vec2 centre, const Sight& sight, float heading) const {
  if (compass_ <= 0) return;
  render::Canvas& canvas = stage_.ui.canvas();
  render::Art& art = stage_.graphics.art;
  const Floor& floor = sight.floor();
  const float bearing = heading_along(place_of(floor.has_key ? floor.stairs() : floor.key) - sight.knight()) - heading;
  const float side = 2 * compass_radius * overshoot(compass_);
  canvas.icon(icon(art, "dial"), centre, side);
  canvas.icon(icon(art, "needle"), centre, side * 1.1F, Colour(1), bearing + 0.03F * std::sin(time_ * 6));
  canvas.icon(icon(art, floor.has_key ? "stairs" : "key"), centre + Vec2(0.52F, 0.34F) * side, side * 0.46F);
}

void Hud::draw_banner(Rect screen, const State& state, std::string_view floor_name) const {
  const float presence = std::min(progress(on_floor_for_, 0.1F, 0.5F), progress(on_floor_for_, banner_seconds, 2.2F));
  if (presence <= 0) return;
  render::Canvas& canvas = stage_.ui.canvas();
  const auto saved = canvas.save();
  canvas.fade(ease(presence));
  const Vec2 at = screen.at(0.5F, 0.37F) + Vec2(0, 14 * (1 - ease_out(presence)));
  const auto style = [&](float size, Colour colour) {
    return render::TextStyle{size,      colour,       Align::centre, render::Typeface::round,
                             size / 10, palette::ink, screen.w - 40};
  };
  canvas.text(stage_.text("knight.milestones.level_won", {{"level", state.level}}), at - Vec2(0, 48),
              style(25, palette::cream));
  canvas.text(stage_.text(std::string("knight.floors.").append(floor_name)), at, style(54, palette::gold));
}

void Hud::draw(const Sight& sight, float heading, std::string_view floor_name) const {
  const ui::Ui::Zoomed zoomed = stage::zoom_hud(stage_.ui);
  const Rect screen = zoomed.screen;
  const State& state = sight.state;
  const Rect hearts{hud_margin, hud_margin, full_health * heart_pitch + 20, plate_height};
  const Rect quest{hud_margin, hearts.bottom() + 6, 178, 44};
  const bool one_row = screen.w >= one_row_from;
  const bool touch = stage_.ui.devices().last_used() == ui::Device::touch;
  const float right = screen.w - (touch ? corner_room : 0) - hud_margin;
  const Rect clock = one_row ? Rect{(screen.w - clock_width) / 2, hud_margin, clock_width, plate_height}
                             : Rect{screen.w - hud_margin - clock_width, quest.y, clock_width, quest.h};
  const bool score_fits = right - 140 > hearts.right();
  const Rect score = score_fits ? Rect{right - 140, hud_margin, 140, plate_height}
                                : Rect{hud_margin, quest.bottom() + 6, 140, quest.h};
  Rect prize{screen.w - hud_margin - prize_width, one_row ? quest.y : clock.bottom() + 6, prize_width, quest.h};
  if (one_row) prize.x = right - prize_width;
  const bool under_all = !one_row && screen.w / 2 + compass_radius > prize.x;
  draw_banner(screen, state, floor_name);
  draw_hearts(hearts, state);
  draw_quest(quest, state);
  draw_clock(clock, state);
  draw_score(score, state);
  draw_prize(prize, state);
  draw_compass({screen.w / 2, (under_all ? prize : clock).bottom() + 10 + compass_radius}, sight, heading);
}

}  // namespace clew::knight
