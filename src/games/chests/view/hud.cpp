#include "games/chests/view/hud.hpp"

#include "games/chests/rules/growth.hpp"
#include "games/chests/rules/opening.hpp"
#include "games/chests/view/chest_figures.hpp"
#include "games/chests/view/names.hpp"
#include "games/chests/view/riddles/finds.hpp"
#include "games/chests/view/soundscape.hpp"
#include "games/chests/view/turns/words.hpp"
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
constexpr float news_seconds = 2.5F;
/// Where the tip of the key's icon points, clockwise from straight up.
constexpr float key_icon_heading = 55 * pi / 180;

}  // namespace

std::string stopwatch_text(Ticks ticks) {
  return content::clock_text(ticks / ticks_per_second) + "." +
         std::to_string(ticks % ticks_per_second * 10 / ticks_per_second);
}

Hud::Hud(const stage::Stage& stage, const Config& config, const State& state, bool in_trial)
    : stage_(stage),
      config_(config),
      in_trial_(in_trial),
      score_(static_cast<float>(state.score)),
      key_held_(has_key(state) ? 1 : 0),
      tug_(thread_shows(config, state) ? 1 : 0) {
  if (state.riddles) riddles_.emplace(stage, config, state);
  if (state.turns) scoreboard_.emplace(stage, config, state);
}

void Hud::note(stage::Banner news) {
  news_ = std::move(news);
  news_.seconds = news_seconds;
  since_news_ = 0;
}

bool Hud::has_news(const State& state) const {
  return !state.lids.empty() || since_news_ < news_seconds || (state.turns && state.turns->phase != Phase::playing);
}

void Hud::animate(const State& state, const Landmark* passing, float dt) {
  score_ = approach(score_, static_cast<float>(state.score), 6, dt);
  key_held_ = has_key(state) ? saturate(key_held_ + dt / 0.5F) : 0;
  tug_ = thread_shows(config_, state) ? saturate(tug_ + dt / 0.5F) : 0;
  in_reach_ = slide(in_reach_, chest_in_reach(config_, state).has_value(), 0.1F, dt);
  pressed_ = state.action_held ? 1 : saturate(pressed_ - dt / 0.2F);
  since_news_ += dt;
  if (riddles_) riddles_->animate(state, dt);
  if (scoreboard_) scoreboard_->animate(state, dt);
  if (passing != nullptr && named_ == 0) landmark_ = *passing;
  const bool names = passing != nullptr && *passing == landmark_ && !has_news(state);
  named_ = slide(named_, names, 0.2F, dt);
}

void Hud::draw_clock(const State& state) const {
  const float bonus = static_cast<float>(points_for(par_of(config_, state.level), state.clock) - points_for_winning) /
                      most_points_for_speed;
  stage_.hud.draw(
      hud_looks->clock,
      {{"level", stage_.text(config_.drawn ? "chests.ending.time" : "chests.hud.level", {{"level", state.level}})},
       {"time", stopwatch_text(state.clock)},
       {"spent", 1 - bonus}});
}

void Hud::draw_score(const State& state) const {
  stage_.hud.draw(hud_looks->score, {{"score", stage_.text.number(std::lround(score_))},
                                     {"best", stage_.text(in_trial_ ? "chests.hud.points" : "chests.hud.best",
                                                          {{"score", std::max(stage_.best_score, state.score)}})},
                                     {"colour", state.score > stage_.best_score ? palette->torch : palette->ash}});
}

void Hud::draw_goal(float exit_bearing, float hum) const {
  const bool held = key_held_ > 0;
  const float tug = ease(tug_);
  const float bearing = stage_.graphics.mirrored ? -exit_bearing : exit_bearing;
  const std::string goal = stage_.text(tug > 0 ? "chests.hud.follow_key"
                                       : held  ? "chests.hud.find_exit"
                                               : "chests.hud.find_key");
  stage_.hud.draw(hud_looks->goal, {{"words", goal},
                                    {"width", hud_looks->goal.shapes.text_width(stage_.ui.canvas(), {{"words", goal}})},
                                    {"colour", held ? palette->yellow : palette->bone},
                                    {"key", icon_named(stage_.graphics.art, held ? "key" : "no_key")},
                                    {"held", key_held_},
                                    {"tug", tug},
                                    {"hum", hum},
                                    {"turn", tug * std::remainder(bearing - key_icon_heading, tau)}});
}

void Hud::draw_landmark() const {
  if (named_ <= 0) return;
  render::Canvas& canvas = stage_.ui.canvas();
  const auto saved = canvas.save();
  canvas.fade(named_);
  const std::string name = stage_.text("chests.hud.landmark", {{"name", landmark_name(stage_.text, landmark_)}});
  stage_.hud.draw(hud_looks->landmark, {{"words", name},
                                        {"width", hud_looks->landmark.shapes.text_width(canvas, {{"words", name}})},
                                        {"hue", palette->hues[landmark_.hue]}});
}

stage::Banner Hud::chest_news(const State& state, const Dungeon& dungeon) const {
  const content::Phrases& text = stage_.text;
  const Lid& lid = state.lids.back();
  if (state.riddles) return news_of(text, config_, state, dungeon, lid);
  const std::string phrase = lid.was == Id::key ? "chests.news.key" : "chests.news.wrong";
  const int32_t left = count_of(state.ids, Id::chest) + count_of(state.ids, Id::key);
  return {text(phrase),
          text(phrase + (lid.was == Id::key || !has_key(state) ? "_note" : "_with_key"), {{"left", left}}),
          lid.was == Id::key ? palette->yellow : palette->bone};
}

stage::Banner Hud::level_news(const State& state) const {
  const content::Phrases& text = stage_.text;
  const auto chests = static_cast<int32_t>(std::ranges::count_if(state.ids.cells, is_chest));
  const int32_t earned = won_ ? points_for(won_->par, won_->ticks) : 0;
  const char* phrase = config_.drawn   ? "chests.news.drawn"
                       : !won_         ? "chests.news.first"
                       : state.riddles ? "chests.news.banked"
                                       : "chests.news.won";
  return {word_for(text, "depths", depth_of(config_, state.level).name),
          text(phrase, {{"base", points_for_winning},
                        {"speed", earned - points_for_winning},
                        {"gold", won_ ? won_->points - earned : 0},
                        {"level", state.level},
                        {"chests", chests}}),
          palette->torch};
}

void Hud::draw_news(const State& state, const Dungeon& dungeon, float between) const {
  const stage::BannerLook& look = hud_looks->banner;
  const float age = (static_cast<float>(state.clock) + between) / ticks_per_second;
  if (const auto of_match = state.turns ? news_of_turns(stage_, config_, state, between) : std::nullopt) {
    draw_banner(stage_, look, of_match->banner, of_match->age);
  } else if (!state.lids.empty()) {
    // It goes with the lid, so that nothing on the screen outlasts that.
    stage::Banner news = chest_news(state, dungeon);
    news.seconds = static_cast<float>(config_.tuning.player.lid_ticks) / ticks_per_second;
    draw_banner(stage_, look, news, phase_of(config_, state.lids.back(), between) * *news.seconds);
  } else if (since_news_ < news_seconds) {
    draw_banner(stage_, look, news_, since_news_);
  } else if (age < look.seconds && !state.turns && !(state.riddles && state.riddles->offer.is_open())) {
    draw_banner(stage_, look, level_news(state), age);
  }
}

void Hud::arrange(const State& state, const Dungeon& dungeon) const {
  ui::Ui& ui = stage_.ui;
  std::vector<stage::HudLayout::Request> requests{hud_looks->clock, hud_looks->score, hud_looks->goal};
  if (stage_.under_board) requests = {hud_looks->clock, hud_looks->goal};
  if (scoreboard_) requests = scoreboard_->requests();
  if (riddles_) riddles_->request(state, dungeon, requests);
  requests.emplace_back(hud_looks->landmark);
  // After its first level, Riddles needs the room for clues, and a racer has half a screen. By a second round,
  // both players have had a turn.
  const bool has_learnt = (riddles_ || scoreboard_ || stage_.under_board) && levels_won(config_, state) > 0;
  if (has_learnt || ui.devices().last_used() == ui::Device::touch) return stage_.hud.arrange(requests);
  const std::string controls = stage_.text(riddles_ ? "chests.hud.controls_with_chalk" : "chests.hud.controls");
  const render::TextStyle style{controls_size, palette->bone, render::Align::centre};
  const Vec2 padding = hud_looks->controls.size;
  const Vec2 size = ui::measure_paragraph(ui, controls, widest_controls, style) + padding;
  requests.emplace_back(hud_looks->controls, size);
  stage_.hud.arrange(requests);
  const stage::HudLayout::Inside inside = stage_.hud.enter(hud_looks->controls);
  ui::paragraph(ui, controls, Rect::around(inside.box.centre(), {widest_controls, size.y - padding.y}), style);
}

void Hud::draw(const State& state, const Dungeon& dungeon, const Gaze& gaze, float between, float exit_bearing) const {
  stage::HudLayout& hud = stage_.hud;
  arrange(state, dungeon);
  if (scoreboard_) {
    scoreboard_->draw(state);
  } else {
    draw_clock(state);
    if (!stage_.under_board) draw_score(state);
    draw_goal(exit_bearing, key_held_ * (1 - tug_) * hum_of_exit(dungeon, gaze.at));
  }
  draw_landmark();
  if (riddles_) riddles_->draw(state, dungeon, gaze);
  if (!state.turns || !state.turns->verdict) {
    const float zoom = hud.place_of(scoreboard_ ? *scoreboard_->requests().front().panel : hud_looks->clock).zoom;
    const auto inside = hud.enter({.rect = hud.area(), .zoom = zoom});
    if (scoreboard_) scoreboard_->draw_dial(state, inside.box);
    hud_looks->crosshair.draw(stage_.ui.canvas(), stage_.graphics.art, inside.box,
                              {{"pressed", pressed_}, {"in_reach", in_reach_}});
  }
  draw_news(state, dungeon, between);
}

}  // namespace clew::chests
