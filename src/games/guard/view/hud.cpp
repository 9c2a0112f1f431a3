#include "games/guard/view/hud.hpp"

#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/scoring.hpp"
#include "stage/hud/hud_zoom.hpp"

namespace clew::guard {
namespace {

using render::Align;

constexpr float margin = 14;
constexpr float gauge_width = 236;
constexpr float dial_width = 176;
constexpr float map_side = 232;
/// The map is never so small that a block has less than this, unless it would then crowd the screen.
constexpr float map_block = 7.3F;
constexpr float most_map_height = 0.43F;
constexpr float width_beside_dial = gauge_width + map_side + 4 * margin;
/// On an upright screen the sundial stands under the gauges, and all is larger.
constexpr float least_upright_width = gauge_width + map_side + 3 * margin;
/// Beyond this only words and numbers grow, so that the maze stays in view.
constexpr float most_zoom = 1.3F;
constexpr float dial_words_height = 30;
constexpr float dial_track_height = 36;
constexpr float pause_button = 62;
constexpr float portrait_width = 58;
constexpr float need_height = 46;
constexpr float refusal_height = 32;
constexpr Ticks dusk_counted_from = seconds(30);
constexpr float banner_seconds = 3.4F;
constexpr float banner_width = 460;
constexpr std::array<std::string_view, story_days> news{"plain", "fast",     "strong",  "traps",
                                                        "hider", "explorer", "everyone"};

/// The size of the gauges and the map.
float zoom_of(const ui::Ui& ui) {
  const Rect screen = ui.canvas().bounds();
  if (screen.h > screen.w) return std::min(stage::hud_zoom(ui), screen.w / least_upright_width);
  return std::min(
      {stage::hud_zoom(ui), most_zoom, std::max((screen.w - dial_width * ui.text_scale) / width_beside_dial, 0.7F)});
}

/// What words are scaled by on top of `zoom_of`, to make up the player's text size. The canvas must not be zoomed.
float type_of(const ui::Ui& ui) { return std::max(ui.text_scale / zoom_of(ui), 1.F); }

float portions_of(const Sight& sight, Need need) {
  return share(sight.day().needs[index_of(need)], portion_ticks(sight.config.tuning.needs, need));
}

void plate(render::Canvas& canvas, Rect rect) { canvas.fill(rect, faded(rgb(0x2e1a17), 0.93F), 14); }

void bar(render::Canvas& canvas, Rect rect, float full, Colour colour) {
  canvas.fill(rect, rgb(0x120a09), rect.h / 2);
  if (full <= 0) return;
  rect.w = std::max(rect.w * saturate(full), rect.h);
  canvas.gradient(rect, colour, shaded(colour, 0.8F), rect.h / 2);
}

/// A dim icon that fills from the bottom.
void meter(render::Canvas& canvas, const render::Picture& picture, Rect square, float full) {
  if (full >= 1) return canvas.picture(picture, square);
  canvas.picture(picture, square, {0.6F, 0.55F, 0.55F, 0.3F});
  canvas.picture(picture.cropped({0, 1 - full, 1, full}), square.take_bottom(square.h * full),
                 {0.72F, 0.72F, 0.72F, 1});
}

}  // namespace

Rect minimap_frame(const ui::Ui& ui, const Labyrinth& maze) {
  const float zoom = zoom_of(ui);
  const float top = margin * zoom + (ui.devices().last_used() == ui::Device::touch ? pause_button : 0);
  const Rect screen = ui.canvas().bounds();
  const float beside_dial = (screen.w - dial_width * std::max(zoom, ui.text_scale)) / 2 - 2 * margin * zoom;
  const float wanted = map_block * static_cast<float>(maze.walls.width + 1) * zoom;
  const float side = std::max(map_side * zoom, std::min({wanted, beside_dial, most_map_height * screen.h}));
  return {screen.w - margin * zoom - side, top, side, side};
}

Hud::Hud(stage::Stage& stage, const Sight& sight) : stage_(stage), score_(static_cast<float>(score_of(sight.state))) {
  for (const Need need : every<Need>) portions_[index_of(need)] = portions_of(sight, need);
}

void Hud::animate(const Sight& sight, float dt) {
  time_ += dt;
  score_ = approach(score_, static_cast<float>(score_of(sight.state)), 9, dt);
  for (const Need need : every<Need>) {
    float& shown = portions_[index_of(need)];
    shown = std::min(shown + 3 * dt, portions_of(sight, need));
  }
}

void Hud::draw_refusal(Rect row, const Sight& sight) const {
  render::Canvas& canvas = stage_.ui.canvas();
  const Ticks left = refusal_ticks(sight.day());
  const bool running = count_kneeling(sight.day()) > 0;
  const float beat = running ? std::abs(std::sin(time_ * 6)) : 0;
  canvas.icon(icon(stage_.graphics.art, "heart"), row.take_left(28, 4).centre(), 26 + 9 * beat);
  canvas.text(std::to_string(seconds_shown(left)), row.take_right(28 * type_, 4).at(1, 0.5F),
              {21 * type_, palette::limestone, Align::right});
  bar(canvas, Rect::around(row.centre(), {row.w, 14}), share(left, sight.config.tuning.day.refusal_ticks),
      running ? palette::danger : palette::blush);
}

void Hud::draw_need(Rect row, const Sight& sight, Need need) const {
  render::Canvas& canvas = stage_.ui.canvas();
  const float portions = portions_[index_of(need)];
  const int32_t left = portions_left(sight.config.tuning.needs, sight.day(), need);
  const Colour colour = need == Need::her_food   ? palette::grape
                        : need == Need::his_food ? palette::leaf
                                                 : palette::water;
  canvas.text(std::to_string(seconds_shown(sight.day().needs[index_of(need)])), row.at(1, 0.5F),
              {.size = 21 * type_, .colour = palette::limestone, .align = Align::right, .widest = 28 * type_});
  row.take_right(28 * type_, 4);
  bar(canvas, row.take_bottom(10, 1).inset(0, 1), portions - std::ceil(portions) + (portions > 0 ? 1.F : 0.F),
      left <= 1 ? palette::danger : colour);
  for (int index = 0; index < full_portions; ++index) {
    const bool last = index == 0 && left == 1;
    const float filling = index < left ? progress(portions, static_cast<float>(index), portions_of(sight, need)) : 1;
    const float size = std::min(35.F, row.w / full_portions + 3) + (index == left - 1 ? 14 * arch(filling) : 0);
    canvas.icon(icon(stage_.graphics.art, icon_of(need)), row.column(index, full_portions, 0).centre(), size,
                index < left ? Colour(1) : Colour(0.5F, 0.5F, 0.5F, 0.3F), last ? 0.25F * std::sin(time_ * 12) : 0);
  }
}

void Hud::draw_deeds(Rect row, const Sight& sight) const {
  const Minotaur& him = sight.day().minotaur;
  const Tuning& tuning = sight.config.tuning;
  const int32_t breaths = tuning.minotaur.breaths;
  const auto show = [&](int32_t slot, std::string_view name, float full) {
    meter(stage_.ui.canvas(), icon(stage_.graphics.art, name), row.column(slot, breaths + 2, 1).fitted({1, 1}),
          saturate(full));
  };
  for (int32_t breath = 0; breath < breaths; ++breath) {
    show(breath, "breath", share(him.breath, tuning.minotaur.breath_ticks) - static_cast<float>(breath));
  }
  show(breaths, "button_alt", 1 - share(him.dash_wait, tuning.minotaur.dash_every_ticks));
  if (sight.state.level >= first_day_of_traps)
    show(breaths + 1, "button_use", 1 - share(him.dig_wait, tuning.traps.dig_every_ticks));
}

void Hud::draw_gauges(Rect& column, const Sight& sight) const {
  render::Canvas& canvas = stage_.ui.canvas();
  const bool hardship = sight.config.mode == Mode::hardship;
  const auto card = [&](std::string_view face, float height) {
    const Rect box = column.take_top(height + 16, 6);
    plate(canvas, box);
    Rect inside = box.inset(10, 8);
    const Vec2 portrait = inside.take_left(portrait_width - 8, 6).centre();
    const float size = std::min(portrait_width, box.h - 4);
    canvas.disc(portrait, size * 0.46F, palette::terracotta);
    canvas.icon(icon(stage_.graphics.art, face), portrait, size * 0.94F);
    return inside;
  };
  Rect hers = card("ariadne", refusal_height + need_height * (hardship ? 2.F : 1.F));
  draw_refusal(hers.take_top(refusal_height), sight);
  draw_need(hers.take_top(need_height), sight, Need::her_food);
  if (hardship) draw_need(hers, sight, Need::her_water);

  Rect his = card("minotaur", refusal_height + (hardship ? 2 * need_height : 0));
  draw_deeds(his.take_top(refusal_height), sight);
  if (!hardship) return;
  draw_need(his.take_top(need_height), sight, Need::his_food);
  draw_need(his, sight, Need::his_water);
}

void Hud::draw_sundial(Rect box, const Sight& sight) const {
  render::Canvas& canvas = stage_.ui.canvas();
  plate(canvas, box);
  Rect inside = box.inset(14, 6);
  const Rect words = inside.take_top(dial_words_height * type_);
  canvas.text(stage_.text("guard.hud.day", {{"day", sight.state.level}}), words.at(0, 0.5F),
              {25 * type_, palette::gold, Align::left, stage_.ui.theme.heading});
  canvas.text(stage_.text.number(std::lround(score_)), words.at(1, 0.5F),
              {.size = 21 * type_, .colour = palette::limestone, .align = Align::right, .widest = 66 * type_});
  const Vec2 end = inside.take_right(20, 10).centre();
  if (const Ticks left = sight.config.tuning.day.ticks - sight.day().clock; left > 0 && left <= dusk_counted_from)
    canvas.text(std::to_string(seconds_shown(left)), end, {21, palette::gold, Align::centre});
  else
    canvas.icon(icon(stage_.graphics.art, "moon"), end, 20);
  bar(canvas, Rect::around(inside.centre(), {inside.w, 6}), sight.hour(), palette::gold);
  canvas.icon(icon(stage_.graphics.art, "sun"), inside.at(sight.hour(), 0.5F), 28, Colour(1), time_ * 0.4F);
}

void Hud::draw_banner(Rect screen, const Sight& sight) const {
  const float age = share(sight.day().clock, ticks_per_second);
  if (age >= banner_seconds) return;
  render::Canvas& canvas = stage_.ui.canvas();
  const auto saved = canvas.save();
  canvas.fade(progress(age, 0, 0.2F) * progress(age, banner_seconds, banner_seconds - 0.5F));
  // On an upright screen the tips stand higher, above the thumbs.
  canvas.translate(screen.at(0.5F, screen.h > screen.w ? 0.61F : 0.71F));
  canvas.scale(std::min(stage_.ui.text_scale, screen.w / banner_width) *
               glm::mix(0.6F, 1.F, overshoot(progress(age, 0, 0.4F))));
  canvas.blur(Rect::around({0, 20}, {400, 110}), faded(palette::glaze, 0.6F), 40, 50);
  render::TextStyle style{76, palette::gold, Align::centre, stage_.ui.theme.heading, 5, palette::glaze};
  canvas.text(stage_.text("guard.hud.day", {{"day", sight.state.level}}), {}, style);
  style = {34, palette::limestone, Align::centre, stage_.ui.theme.heading, 4, palette::glaze};
  canvas.text(stage_.text("guard.news." + std::string(news[std::min(sight.state.level, story_days) - 1])), {0, 58},
              style);
}

void Hud::draw(const Sight& sight) {
  render::Canvas& canvas = stage_.ui.canvas();
  const Rect whole = canvas.bounds();
  const Rect map = minimap_frame(stage_.ui, sight.maze());
  const float zoom = zoom_of(stage_.ui);
  type_ = type_of(stage_.ui);
  minimap_.draw(stage_.graphics, map, sight, time_);
  draw_banner(whole, sight);
  const auto saved = canvas.save();
  canvas.scale(zoom);
  const Rect screen = canvas.bounds();
  Rect column{margin, margin, gauge_width, screen.h};
  draw_gauges(column, sight);
  const bool upright = screen.h > screen.w;
  Rect dial{(screen.w - dial_width * type_) / 2, margin, dial_width * type_,
            dial_words_height * type_ + dial_track_height};
  if (upright) dial = column.take_top(dial.h);
  draw_sundial(dial, sight);
  clear_ = whole;
  clear_.take_top(std::max(dial.bottom() * zoom, upright ? map.bottom() : 0) + margin);
  if (!upright) clear_ = clear_.inset(whole.w - map.x, 0);
}

}  // namespace clew::guard
