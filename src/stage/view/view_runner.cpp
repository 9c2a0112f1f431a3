#include "stage/view/view_runner.hpp"

#include "core/memory.hpp"
#include "stage/hud/layout.hpp"

namespace clew::stage {
namespace {

constexpr float longest_frame = 1.F / 30;
/// In a replay, before the recorded pick is made.
constexpr float cards_are_watched_for = 1.5F;
constexpr int most_skips = 2000;
/// Keeps a frame of exactly one tick from falling just short of it.
constexpr double rounding = 1e-4;

}  // namespace

ViewRunner::ViewRunner(const Stage& stage, const sim::GameDefinition& definition, MakeView make_view,
                       const sim::Game& game)
    : stage_(stage), game_(game), cards_(definition), goal_(definition.rules.id) {
  // Every game comes to need these, and decoding them in the middle of play would cost a frame or two.
  for (const std::string& sheet : {std::string("sprites"), definition.asset_path("icons")})
    stage_.graphics.art.picture(sheet);
  render::load_looks(definition.asset_path(""));
  view_ = make_view(stage_, game);
  animate();
  trim_heap();
}

void ViewRunner::animate() {
  view_->animate(moment);
  cards_.animate(view_->holds_game() ? std::vector<std::string_view>() : game_.offered(), moment.dt);
}

bool ViewRunner::waits_for_pick() const {
  if (game_.offered().empty()) return false;
  return moment.live ? !cards_.has_choice() : !cards_.is_open() || cards_.age() < cards_are_watched_for;
}

void ViewRunner::advance(float seconds, const Step& step) {
  owed_ += double{seconds} * ticks_per_second;
  for (; owed_ > 1 + rounding; owed_ -= 1) {
    if (view_->holds_game() || waits_for_pick() || !step()) {
      owed_ = 1;
      break;
    }
    view_->observe();
  }
  moment.dt = seconds;
  moment.between = saturate(static_cast<float>(owed_));
  animate();
}

void ViewRunner::linger(float seconds) {
  do {
    moment.dt = std::min(seconds, longest_frame);
    animate();
    seconds -= longest_frame;
  } while (seconds > 0);
}

void ViewRunner::hurry() {
  for (int skips = 0; view_->holds_game() && skips < most_skips; ++skips) {
    view_->skip();
    linger(longest_frame);
  }
}

void ViewRunner::draw() const {
  const bool shows_goal = moment.hud && game_.referee() != nullptr;
  {
    const render::Canvas::Saved saved = stage_.graphics.canvas().save();
    stage_.hud.begin();
    if (shows_goal) goal_.ask_for_room(stage_, *game_.referee());
    view_->take_input(moment);
    view_->draw(moment);
  }
  if (shows_goal) goal_.draw(stage_);
  if (moment.hud && cards_.is_open()) cards_.draw(stage_, moment.live, view_->offer_heading());
}

void ViewRunner::draw(Rect area) const {
  const render::Canvas::Saved saved = stage_.graphics.canvas().save();
  stage_.graphics.canvas().confine(area);
  draw();
}

}  // namespace clew::stage
