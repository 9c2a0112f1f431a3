#include "games/chests/view/hud.hpp"

#include "games/chests/rules/growth.hpp"
#include "games/chests/rules/opening.hpp"
#include "games/chests/view/chest_figures.hpp"
#include "games/chests/view/depths.hpp"
#include "stage/hud/banner.hpp"
#include "stage/hud/layout.hpp"
#include "ui/rich_text.hpp"

namespace clew::chests {
namespace {

struct HudLooks {
  stage::Panel clock, score, goal, landmark, controls;
  stage::BannerLook banner;
  render::Drawing crosshair;
  CLEW_FIELDS(clock, score, goal, landmark, controls, banner, crosshair)
};

const render::Looks<HudLooks> hud_looks{"games/chests/looks/hud.toml"};

constexpr float controls_size = 18;
constexpr float widest_controls = 560;
constexpr float locked_seconds = 2.5F;
/// Where the tip of the key's icon points, clockwise from straight up.
constexpr float key_icon_heading = 55 * pi / 180;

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
  in_reach_ = slide(in_reach_, chest_in_reach(config_, state).has_value(), 0.1F, dt);
  pressed_ = state.action_held ? 1 : saturate(pressed_ - dt / 0.2F);
  since_locked_ += dt;
  if (passing != nullptr && named_ == 0) landmark_ = *passing;
  const bool names = passing != nullptr && *passing == landmark_ && !has_news(state);
  named_ = slide(named_, names, 0.2F, dt);
}

void Hud::draw_clock(const State& state) const {
  const float bonus = static_cast<float>(points_for(par_of(config_, state.level), state.clock) - points_for_winning) /
                      most_points_for_speed;
  stage_.hud.draw(hud_looks->clock, {{"level", stage_.text("chests.hud.level", {{"level", state.level}})},
                                     {"time", stopwatch_text(state.clock)},
                                     {"spent", 1 - bonus}});
}

void Hud::draw_score(const State& state) const {
  stage_.hud.draw(hud_looks->score,
                  {{"score", stage_.text.number(std::lround(score_))},
                   {"best", stage_.text("chests.hud.best", {{"score", std::max(stage_.best_score, state.score)}})},
                   {"colour", state.score > stage_.best_score ? palette->torch : palette->ash}});
}

void Hud::draw_goal(float exit_bearing) const {
  const bool held = key_held_ > 0;
  const float tug = ease(tug_);
  const std::string goal = stage_.text(tug > 0 ? "chests.hud.follow_key"
                                       : held  ? "chests.hud.find_exit"
                                               : "chests.hud.find_key");
  stage_.hud.draw(hud_looks->goal, {{"words", goal},
                                    {"width", hud_looks->goal.shapes.text_width(stage_.ui.canvas(), {{"words", goal}})},
                                    {"colour", held ? palette->yellow : palette->bone},
                                    {"key", icon_named(stage_.graphics.art, held ? "key" : "no_key")},
                                    {"held", key_held_},
                                    {"tug", tug},
                                    {"turn", tug * std::remainder(exit_bearing - key_icon_heading, tau)}});
}

void Hud::draw_landmark() const {
  if (named_ <= 0) return;
  render::Canvas& canvas = stage_.ui.canvas();
  const auto saved = canvas.save();
  canvas.fade(named_);
  const auto word = [&](std::string group, std::string_view member) { return stage_.text(group.append(member)); };
  const std::string name =
      stage_.text("chests.hud.landmark", {{"hue", word("chests.hues.", name_of(landmark_.hue))},
                                          {"feature", word("chests.landmarks.", name_of(landmark_.feature))}});
  stage_.hud.draw(hud_looks->landmark, {{"words", name},
                                        {"width", hud_looks->landmark.shapes.text_width(canvas, {{"words", name}})},
                                        {"hue", palette->hues[landmark_.hue]}});
}

void Hud::draw_news(const State& state, float between) const {
  const content::Phrases& text = stage_.text;
  const stage::BannerLook& look = hud_looks->banner;
  if (!state.lids.empty()) {
    // It goes with the lid, so that nothing on the screen outlasts that.
    const Lid& lid = state.lids.back();
    const std::string phrase = lid.was == Id::key ? "chests.news.key" : "chests.news.wrong";
    const int32_t left = count_of(state.ids, Id::chest) + count_of(state.ids, Id::key);
    const std::string note =
        text(phrase + (lid.was == Id::key || !has_key(state) ? "_note" : "_with_key"), {{"left", left}});
    const float seconds = static_cast<float>(config_.tuning.player.lid_ticks) / ticks_per_second;
    draw_banner(stage_, look,
                {.title = text(phrase),
                 .note = note,
                 .colour = lid.was == Id::key ? palette->yellow : palette->bone,
                 .seconds = seconds},
                phase_of(config_, lid, between) * seconds);
  } else if (since_locked_ < locked_seconds) {
    draw_banner(stage_, look,
                {.title = text("chests.news.locked"),
                 .note = text("chests.news.locked_note"),
                 .colour = palette->bone,
                 .seconds = locked_seconds},
                since_locked_);
  } else if (const float age = (static_cast<float>(state.clock) + between) / ticks_per_second; age < look.seconds) {
    const auto chests = static_cast<int32_t>(std::ranges::count_if(state.ids.cells, is_chest));
    const std::string note = won_ ? text("chests.news.won", {{"base", points_for_winning},
                                                             {"speed", won_->points - points_for_winning},
                                                             {"level", state.level},
                                                             {"chests", chests}})
                                  : text("chests.news.first", {{"level", state.level}, {"chests", chests}});
    draw_banner(stage_, look,
                {text(std::string("chests.depths.").append(depth_of(state.level).name)), note, palette->torch}, age);
  }
}

void Hud::draw(const State& state, const stage::Moment& moment, float exit_bearing) const {
  ui::Ui& ui = stage_.ui;
  stage::HudLayout& hud = stage_.hud;
  if (ui.devices().last_used() == ui::Device::touch) {
    hud.arrange({hud_looks->clock, hud_looks->score, hud_looks->goal, hud_looks->landmark});
  } else {
    const std::string controls = stage_.text("chests.hud.controls");
    const render::TextStyle style{controls_size, palette->bone, render::Align::centre};
    const Vec2 padding = hud_looks->controls.size;
    const Vec2 size = ui::measure_paragraph(ui, controls, widest_controls, style) + padding;
    hud.arrange(
        {hud_looks->clock, hud_looks->score, hud_looks->goal, hud_looks->landmark, {hud_looks->controls, size}});
    const stage::HudLayout::Inside inside = hud.enter(hud_looks->controls);
    ui::paragraph(ui, controls, Rect::around(inside.box.centre(), {widest_controls, size.y - padding.y}), style);
  }
  draw_clock(state);
  draw_score(state);
  draw_goal(exit_bearing);
  draw_landmark();
  {
    const auto inside = hud.enter({.rect = hud.area(), .zoom = hud.place_of(hud_looks->clock).zoom});
    hud_looks->crosshair.draw(ui.canvas(), stage_.graphics.art, inside.box,
                              {{"pressed", pressed_}, {"in_reach", in_reach_}});
  }
  draw_news(state, moment.between);
}

}  // namespace clew::chests
