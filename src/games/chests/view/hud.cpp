#include "games/chests/view/hud.hpp"

#include "games/chests/rules/growth.hpp"
#include "games/chests/rules/opening.hpp"
#include "games/chests/view/chest_figures.hpp"
#include "games/chests/view/depths.hpp"
#include "stage/hud/hud_zoom.hpp"
#include "ui/rich_text.hpp"

namespace clew::chests {
namespace {

using render::Align;

constexpr float margin = 14;
constexpr Vec2 card_size{160, 68};
constexpr float least_goal_width = 400;
/// On a screen that is smaller than these, the news and the line of controls shrink.
constexpr float roomy_height = 560;
constexpr float roomy_width = 450;
constexpr float pause_button = 70;

constexpr float notice_room = 96;
constexpr float rule_length = 90;
constexpr float banner_seconds = 3;
constexpr float locked_seconds = 2.5F;
/// Where the tip of the key's icon points, clockwise from straight up.
constexpr float key_icon_heading = 55 * pi / 180;

void draw_card(render::Canvas& canvas, Rect box) {
  canvas.fill(box, faded(palette::panel, 0.82F), 10);
  canvas.frame(box, faded(palette::torch, 0.22F), 1.5F, 10);
}

}  // namespace

std::string stopwatch_text(Ticks ticks) {
  return content::clock_text(ticks / ticks_per_second) + "." +
         std::to_string(ticks % ticks_per_second * 10 / ticks_per_second);
}

Hud::Hud(const stage::Stage& stage, const Config& config, const State& state)
    : stage_(stage),
      config_(config),
      score_(static_cast<float>(state.score)),
      key_held_(has_key(state) ? 1 : 0),
      tug_(thread_shows(config, state) ? 1 : 0) {}

bool Hud::has_news(const State& state) const { return !state.lids.empty() || since_locked_ < locked_seconds; }

void Hud::animate(const State& state, const Landmark* passing, float dt) {
  score_ = approach(score_, static_cast<float>(state.score), 6, dt);
  key_held_ = has_key(state) ? saturate(key_held_ + dt / 0.5F) : 0;
  tug_ = thread_shows(config_, state) ? saturate(tug_ + dt / 0.5F) : 0;
  in_reach_ = saturate(in_reach_ + (chest_in_reach(config_, state) ? dt : -dt) / 0.1F);
  pressed_ = state.action_held ? 1 : saturate(pressed_ - dt / 0.2F);
  since_locked_ += dt;
  if (passing != nullptr && named_ == 0) landmark_ = *passing;
  const bool names = passing != nullptr && *passing == landmark_ && !has_news(state);
  named_ = saturate(named_ + (names ? dt : -dt) / 0.2F);
}

void Hud::draw_clock(Rect box, const State& state) const {
  render::Canvas& canvas = stage_.ui.canvas();
  draw_card(canvas, box);
  Rect inside = box.inset(12, 6);
  const Rect heading = inside.take_top(28);
  canvas.text(stage_.text("chests.hud.level", {{"level", state.level}}), heading.at(0, 0.5F),
              {.size = 23, .colour = palette::torch, .widest = heading.w});
  // The dial holds what is left of the points for speed.
  const Vec2 dial = inside.take_left(22, 8).centre();
  const float bonus = static_cast<float>(points_for(par_of(config_, state.level), state.clock) - points_for_winning) /
                      most_points_for_speed;
  canvas.arc(dial, 9, faded(palette::ash, 0.35F), 3);
  canvas.arc(dial, 9, palette::torch, 3, tau * (1 - bonus), tau);
  canvas.line(dial, dial + along(tau * (1 - bonus)) * 7.F, palette::bone, 2);
  canvas.line(dial + Vec2(-3, -13), dial + Vec2(3, -13), palette::torch, 2.5F);
  canvas.text(stopwatch_text(state.clock), inside.at(0, 0.5F),
              {.size = 23, .colour = palette::bone, .widest = inside.w});
}

void Hud::draw_score(Rect box, const State& state) const {
  render::Canvas& canvas = stage_.ui.canvas();
  draw_card(canvas, box);
  Rect inside = box.inset(12, 6);
  canvas.text(stage_.text.number(std::lround(score_)), inside.take_top(30).at(1, 0.5F),
              {.size = 27, .colour = palette::bone, .align = Align::right, .widest = inside.w});
  canvas.text(stage_.text("chests.hud.best", {{"score", std::max(stage_.best_score, state.score)}}), inside.at(1, 0.5F),
              {.size = 18,
               .colour = state.score > stage_.best_score ? palette::torch : palette::ash,
               .align = Align::right,
               .widest = inside.w});
}

void Hud::draw_goal(Rect row, float exit_bearing) const {
  render::Canvas& canvas = stage_.ui.canvas();
  const bool held = key_held_ > 0;
  const float tug = ease(tug_);
  const std::string goal = stage_.text(tug > 0 ? "chests.hud.follow_key"
                                       : held  ? "chests.hud.find_exit"
                                               : "chests.hud.find_key");
  render::TextStyle style{20, held ? palette::yellow : palette::bone};
  const Rect box = Rect::around(row.centre(), {std::min(row.w, canvas.text_width(goal, style) + 76), row.h});
  draw_card(canvas, box);
  Rect inside = box.inset(14, 0);
  const Vec2 slot = inside.take_left(38, 10).centre();
  style.widest = inside.w;
  canvas.text(goal, inside.at(0, 0.5F), style);
  canvas.icon(icon_named(stage_.graphics.art, held ? "key" : "no_key"), slot,
              38 + 14 * (arch(key_held_) + arch(tug)) + 8 * tug, Colour(1),
              tug * std::remainder(exit_bearing - key_icon_heading, tau));
}

void Hud::draw_landmark(Vec2 top) const {
  if (named_ <= 0) return;
  render::Canvas& canvas = stage_.ui.canvas();
  const auto saved = canvas.save();
  canvas.fade(named_);
  const auto word = [&](std::string group, std::string_view member) { return stage_.text(group.append(member)); };
  const std::string name =
      stage_.text("chests.hud.landmark", {{"hue", word("chests.hues.", name_of(landmark_.hue))},
                                          {"feature", word("chests.landmarks.", name_of(landmark_.feature))}});
  const render::TextStyle style{22, glm::mix(colour_of(landmark_.hue), Colour(1), 0.5F), Align::centre,
                                render::Typeface::book};
  const Rect box = Rect::around(top + Vec2(0, 24), {canvas.text_width(name, style) + 2 * margin, 34});
  canvas.fill(box, faded(palette::panel, 0.82F), box.h / 2);
  canvas.text(name, box.centre(), style);
}

void Hud::draw_controls(Rect screen) const {
  ui::Ui& ui = stage_.ui;
  if (ui.devices().last_used() == ui::Device::touch) return;
  const std::string text = stage_.text("chests.hud.controls");
  const render::TextStyle style{18 * std::min(screen.w / roomy_width, 1.F), palette::bone, Align::centre};
  const Vec2 size = ui::measure_paragraph(ui, text, screen.w - 4 * margin, style);
  const Rect box = Rect::around(screen.at(0.5F, 1) - Vec2(0, margin + 4 + size.y / 2), size);
  ui.canvas().fill(box.inset(-14, -5), faded(palette::panel, 0.7F), 10);
  ui::paragraph(ui, text, box, style);
}

void Hud::draw_crosshair(Vec2 centre) const {
  render::Canvas& canvas = stage_.ui.canvas();
  canvas.disc(centre, 4 + 3 * pressed_, faded(palette::dark, 0.5F));
  canvas.disc(centre, 2.5F + 3 * pressed_, faded(palette::bone, 0.6F + 0.4F * in_reach_));
  if (in_reach_ <= 0) return;
  const float radius = 6 + 13 * ease_out(in_reach_);
  canvas.arc(centre, radius, faded(palette::dark, 0.5F * in_reach_), 6);
  canvas.arc(centre, radius, faded(palette::bone, in_reach_), 3);
}

void Hud::draw_headline(Vec2 at, float width, const std::string& headline, const std::string& note, Colour colour,
                        float age, float seconds) const {
  if (age >= seconds) return;
  render::Canvas& canvas = stage_.ui.canvas();
  const auto saved = canvas.save();
  canvas.fade(progress(age, 0, 0.12F) * progress(age, seconds, seconds - 0.25F));
  canvas.translate(at + Vec2(0, 14 * (1 - ease_out(progress(age, 0, 0.4F)))));
  canvas.scale(std::min(canvas.bounds().h / roomy_height, 1.F));
  const render::TextStyle large{52, colour, Align::centre, render::Typeface::book, 2.5F, palette::dark, width};
  const float half = std::min(canvas.text_width(headline, large), width) / 2 + margin;
  const float rule = std::min(rule_length * ease_out(progress(age, 0, 0.5F)), width / 2 - half);
  canvas.blur(Rect::around({0, 20}, {2 * half + 2 * margin, 76}), faded(palette::dark, 0.72F), 30, 40);
  for (const float side : {-1.F, 1.F}) {
    if (rule <= 0) break;
    const auto point = [&](float out, float down) { return Vec2(side * (half + out), down); };
    canvas.polygon(std::array{point(0, 0), point(7, -4), point(rule, 0), point(7, 4)}, faded(colour, 0.85F));
  }
  canvas.text(headline, {}, large);
  canvas.text(note, {0, 44}, {23, palette::bone, Align::centre, render::Typeface::plain, 2.5F, palette::dark, width});
}

void Hud::draw_news(Rect screen, float below, const State& state, float between) const {
  const content::Phrases& text = stage_.text;
  const Vec2 at = {screen.centre().x, std::max(screen.h * 0.16F, below + 40)};
  const float width = screen.w - 2 * margin;
  if (!state.lids.empty()) {
    // It goes with the lid, so that nothing on the screen outlasts that.
    const Lid& lid = state.lids.back();
    const std::string phrase = lid.was == Id::key ? "chests.news.key" : "chests.news.wrong";
    const int32_t left = count_of(state.ids, Id::chest) + count_of(state.ids, Id::key);
    const std::string note =
        text(phrase + (lid.was == Id::key || !has_key(state) ? "_note" : "_with_key"), {{"left", left}});
    const float seconds = static_cast<float>(config_.tuning.player.lid_ticks) / ticks_per_second;
    draw_headline(at, width, text(phrase), note, lid.was == Id::key ? palette::yellow : palette::bone,
                  phase_of(config_, lid, between) * seconds, seconds);
  } else if (since_locked_ < locked_seconds) {
    draw_headline(at, width, text("chests.news.locked"), text("chests.news.locked_note"), palette::bone, since_locked_,
                  locked_seconds);
  } else if (state.clock < banner_seconds * ticks_per_second) {
    const auto chests = static_cast<int32_t>(std::ranges::count_if(state.ids.cells, is_chest));
    const std::string note = won_ ? text("chests.news.won", {{"base", points_for_winning},
                                                             {"speed", won_->points - points_for_winning},
                                                             {"level", state.level},
                                                             {"chests", chests}})
                                  : text("chests.news.first", {{"level", state.level}, {"chests", chests}});
    // Lower than other news, since an achievement may be announced with it.
    draw_headline(at + Vec2(0, notice_room), width,
                  text(std::string("chests.depths.").append(depth_of(state.level).name)), note, palette::torch,
                  (static_cast<float>(state.clock) + between) / ticks_per_second, banner_seconds);
  }
}

void Hud::draw(const State& state, const stage::Moment& moment, float exit_bearing) const {
  ui::Ui& ui = stage_.ui;
  const ui::Ui::Zoomed zoomed = stage::zoom_hud(ui);
  const Rect screen = zoomed.screen;
  Rect top = screen.inset(margin).take_top(card_size.y);
  if (ui.devices().last_used() == ui::Device::touch) top.take_right(pause_button);
  const float card_width = std::min(card_size.x, top.w / 2 - 4);
  draw_clock(top.take_left(card_width, 8), state);
  draw_score(top.take_right(card_width, 8), state);
  const Rect goal =
      top.w >= least_goal_width ? top.take_top(44) : Rect{margin, top.bottom() + 8, screen.w - 2 * margin, 44};
  draw_goal(goal, exit_bearing);
  draw_landmark(goal.at(0.5F, 1));
  draw_controls(screen);
  draw_crosshair(screen.centre());
  draw_news(screen, goal.bottom(), state, moment.between);
}

}  // namespace clew::chests
