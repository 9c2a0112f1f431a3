#include "games/guard/view/story.hpp"

#include "games/guard/rules/needs.hpp"
#include "games/guard/view/ledger.hpp"
#include "stage/hud/layout.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::guard {
namespace {

constexpr float linger_seconds = 1.8F;
constexpr std::string_view vase_border = "games/guard/pottery#meander";

/// She leaves with the kneeler whose kind is the newest.
Kind her_escort(const Day& day) {
  Kind newest = Kind::plain;
  for (const Admirer& admirer : day.admirers) {
    if (admirer.doing == Doing::kneeling) newest = std::max(newest, admirer.kind);
  }
  return newest;
}

std::vector<std::string> siege_scenes(const State& state) {
  if (state.finished) return {"siege_lifted"};
  if (state.day.clock > 0 || state.is_night()) return {};
  if (state.level == 1) return {"siege_begins"};
  const siege::Leader leader = std::ranges::max(state.siege->processions, {}, &siege::Procession::leader).leader;
  if (siege::is_famous(leader)) return {"siege_" + std::string(name_of(leader))};
  return {};
}

}  // namespace

stage::Cutscenes load_story() {
  return stage::load_cutscenes(
      std::array<std::string_view, 2>{"games/guard/puppets.scenes", "games/guard/story.scenes"});
}

std::vector<std::string> scenes_for(const Config& config, const State& state) {
  if (config.trial) return {};
  const Day& day = state.day;
  const auto of_day = [&](const std::string& scene, int32_t last) {
    return scene + (state.level <= last ? std::to_string(state.level) : "later");
  };
  if (state.lost) {
    const std::optional<Need> need = unmet_need(day);
    if (need && state.lost != Cause::refusal) return {"lost_" + std::string(name_of(*need))};
    return {"lost_refusal", "off_with_" + std::string(name_of(her_escort(day)))};
  }
  if (state.siege) return siege_scenes(state);
  if (state.finished) return {"night_7", "ending"};
  // Endless keeps the story's nights, and so its ending, for the story.
  if (day.ledger.won)
    return {of_day("won_", story_days - 1), of_day("night_", config.mode == Mode::endless ? 0 : story_days)};
  if (day.clock == 0) return {of_day("dawn_", story_days - (config.mode == Mode::endless ? 1 : 0))};
  return {};
}

Story::Story(stage::Stage& stage) : stage_(stage), scenes_(load_story()) {}

void Story::load_art() const { stage_.graphics.art.picture(vase_border); }

void Story::tell(const Config& config, const State& state) {
  stop();
  const std::vector<std::string> names = scenes_for(config, state);
  waiting_.assign(names.begin(), names.end());
  won_ = state.day.ledger.won && !config.trial;
  if (state.day.ledger.won || state.lost)
    beat_ = Beat::linger;
  else
    go_on();
}

void Story::stop() {
  waiting_.clear();
  won_ = false;
  go_on();
}

void Story::skip() {
  if (telling()) go_on();
}

void Story::go_on() {
  if (player_) stage_.mixer.hush();
  player_.reset();
  age_ = 0;
  if (beat_ == Beat::linger && won_) {
    beat_ = Beat::ledger;
  } else if (waiting_.empty()) {
    beat_ = Beat::none;
  } else {
    beat_ = Beat::scene;
    player_.emplace(stage_, scenes_.at(waiting_.front()));
    waiting_.pop_front();
  }
}

void Story::animate(float dt) {
  age_ += dt;
  if (player_) player_->animate(dt);
  if (player_ ? player_->done() : telling() && age_ > (beat_ == Beat::linger ? linger_seconds : ledger_seconds))
    go_on();
}

void Story::draw(const State& state, bool live) const {
  if (beat_ == Beat::ledger) draw_ledger(stage_, state, age_);
  if (player_) player_->draw({palette->terracotta, palette->glaze, vase_border, "games/guard/pottery#tongue"});
  if (!live || !(player_ || shows_ledger())) return;
  const ui::Ui::Zoomed zoomed = stage_.ui.zoom();
  const Rect screen = zoomed.screen;
  const std::string words = stage_.text(player_ ? "guard.hud.skip" : "guard.hud.go_on");
  const render::TextStyle style{18, stage_.ui.theme.quiet, render::Align::right};
  const Vec2 size = ui::measure_paragraph(stage_.ui, words, 200, style);
  const Rect box{screen.right() - 16 - size.x, screen.bottom() - 34, size.x, size.y};
  stage_.hud.reserve(box);
  if (!player_) ui::plate(stage_.ui, box.inset(-10, -4));
  ui::paragraph(stage_.ui, words, box, style);
}

}  // namespace clew::guard
