#include "stage/view/pane.hpp"

#include "stage/hud/layout.hpp"

namespace clew::stage {
namespace {

constexpr int most_skips = 2000;
constexpr float goal_fading_rate = 14;

}  // namespace

Pane::Speaking::Speaking(const Stage& stage, audio::Side side, sim::Seat seat) : stage_(stage) {
  stage.mixer.set_side(side);
  stage.ui.seat = seat;
}

Pane::Speaking::~Speaking() {
  stage_.mixer.set_side(audio::Side::whole);
  stage_.ui.seat.reset();
}

Pane::Pane(Stage stage, const sim::GameDefinition& definition, MakeView make_view, const sim::Game& game,
           audio::Side side)
    : stage_(std::move(stage)), game_(game), side_(side), cards_(definition), goal_(definition.rules.id) {
  const Speaking speaking = speak();
  view_ = make_view(stage_, game);
}

Pane::Speaking Pane::speak() const {
  return {stage_, side_, game_.seating() == sim::Seating::in_turns ? game_.turn() : seat()};
}

void Pane::observe() {
  const Speaking speaking = speak();
  view_->observe();
}

void Pane::animate(const Moment& moment) {
  const Speaking speaking = speak();
  view_->animate(moment);
  goal_opacity_ = approach(goal_opacity_, view_->has_room_for_goals() ? 1.F : 0.F, goal_fading_rate, moment.dt);
  cards_.animate(view_->holds_game() ? std::vector<std::string_view>() : game_.offered(), moment.dt);
}

void Pane::hurry(Moment moment) {
  moment.dt = longest_step;
  for (int skips = 0; view_->holds_game() && skips < most_skips; ++skips) {
    {
      const Speaking speaking = speak();
      view_->skip();
    }
    animate(moment);
  }
}

void Pane::draw(const Moment& moment) {
  const Speaking speaking = speak();
  const bool shows_goal = moment.hud && game_.referee() != nullptr && !game_.over();
  {
    const render::Canvas::Saved saved = stage_.graphics.canvas().save();
    stage_.hud.begin();
    if (shows_goal) goal_.ask_for_room(stage_, *game_.referee());
    view_->take_input(moment);
    stage_.graphics.mirrored = side_ == audio::Side::right_mirrored;
    view_->draw(moment);
    stage_.graphics.mirrored = false;
  }
  if (shows_goal) {
    const render::Canvas::Saved saved = stage_.graphics.canvas().save();
    stage_.graphics.canvas().fade(goal_opacity_);
    goal_.draw(stage_);
  }
  if (moment.hud && cards_.is_open()) cards_.draw(stage_, moment.live, view_->offer_heading());
}

}  // namespace clew::stage
