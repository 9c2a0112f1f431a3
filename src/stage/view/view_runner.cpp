#include "stage/view/view_runner.hpp"

#include "core/memory.hpp"
#include "sim/input_log.hpp"
#include "stage/hud/race_board.hpp"
#include "stage/view/split_screen.hpp"

namespace clew::stage {
namespace {

/// In a replay, before the recorded pick is made.
constexpr float cards_are_watched_for = 1.5F;
/// Keeps a frame of exactly one tick from falling just short of it.
constexpr double rounding = 1e-4;

}  // namespace

ViewRunner::ViewRunner(const Stage& stage, const sim::GameDefinition& definition, MakeView make_view,
                       const sim::Game& game, std::optional<sim::Seat> only)
    : stage_(stage), definition_(definition), make_view_(make_view), game_(game) {
  // Every game comes to need these, and decoding them in the middle of play would cost a frame or two.
  for (const std::string& sheet : {std::string("sprites"), definition.asset_path("icons")})
    stage_.graphics.art.picture(sheet);
  render::load_looks(definition.asset_path(""));
  for (const sim::Seat seat : sim::both_seats) {
    if (stage_.names[seat].empty()) stage_.names[seat] = stage_.text("seats.player", {{"number", seat + 1}});
  }
  if (game.seating() == sim::Seating::together && (is_race() || !only)) {
    panes_.push_back(make_pane(0, audio::Side::left));
    const bool mirrors = is_race() && definition.rules.race == sim::RaceStyle::mirrored;
    panes_.push_back(make_pane(1, mirrors ? audio::Side::right_mirrored : audio::Side::right));
  } else {
    panes_.push_back(make_pane(is_race() ? game.turn() : only.value_or(0), audio::Side::whole));
  }
  stage_.inputs = nullptr;
  animate();
  trim_heap();
}

std::unique_ptr<Pane> ViewRunner::make_pane(sim::Seat seat, audio::Side side) const {
  Stage own = stage_;
  own.seat = seat;
  own.shares_screen = !is_race() && side != audio::Side::whole;
  own.under_board = is_race();
  if (!is_race()) return std::make_unique<Pane>(own, definition_, make_view_, game_, side);
  const sim::Game& racer = *game_.racer(seat);
  sim::InputLog inputs;
  if (stage_.inputs != nullptr) {
    const bool went_second = seat == 1 && game_.seating() == sim::Seating::in_turns;
    inputs = stage_.inputs->part(went_second ? game_.racer(0)->tick() : 0, stage_.inputs->size()).of_seat(seat);
    own.inputs = &inputs;
  }
  return std::make_unique<Pane>(own, definition_, make_view_, racer, side);
}

bool ViewRunner::is_split() const {
  return panes_.size() > 1 && (is_race() || !(view().fills_screen() || cards().is_open()));
}

bool ViewRunner::is_between_racers() const {
  return is_race() && game_.seating() == sim::Seating::in_turns && !game_.over() && game_.turn() != lead().seat();
}

bool ViewRunner::holds_game() const {
  // Nothing in one racer's picture may stop the other.
  if (is_race() && panes_.size() > 1 && !game_.over()) return false;
  return is_between_racers() || std::ranges::any_of(panes_, [](const auto& it) { return it->view().holds_game(); });
}

void ViewRunner::hand_over() {
  panes_.clear();
  stage_.mixer.reset();
  panes_.push_back(make_pane(game_.turn(), audio::Side::whole));
  lead().animate(moment);
}

void ViewRunner::skip() {
  if (is_between_racers() && !view().holds_game()) return hand_over();
  for (const auto& pane : panes_) {
    if (pane->view().holds_game()) pane->view().skip();
  }
}

void ViewRunner::hurry() {
  for (const auto& pane : panes_) pane->hurry(moment);
  if (is_between_racers()) hand_over();
}

void ViewRunner::observe() {
  for (const auto& pane : panes_) pane->observe();
}

void ViewRunner::animate() {
  for (const auto& pane : panes_) {
    pane->animate(moment);
    if (panes_.size() == 1) continue;
    if (is_race() ? !pane->game().over() : pane != panes_.front() && !is_split()) pane->hurry(moment);
  }
  if (is_between_racers() && !moment.live && moment.dt > 0 && !view().holds_game()) hand_over();
}

bool ViewRunner::waits_for_pick() const {
  if (game_.offered().empty()) return false;
  return moment.live ? !cards().has_choice() : !cards().is_open() || cards().age() < cards_are_watched_for;
}

void ViewRunner::advance(float seconds, const Step& step) {
  owed_ += double{seconds} * ticks_per_second;
  for (; owed_ > 1 + rounding; owed_ -= 1) {
    if (holds_game() || waits_for_pick() || !step()) {
      owed_ = 1;
      break;
    }
    observe();
  }
  moment.dt = seconds;
  moment.between = saturate(static_cast<float>(owed_));
  animate();
}

void ViewRunner::linger(float seconds) {
  do {
    moment.dt = std::min(seconds, longest_step);
    animate();
    seconds -= longest_step;
  } while (seconds > 0);
}

void ViewRunner::draw_pane(Pane& pane) const {
  Moment own = moment;
  if (&pane != &lead()) own.look = {};
  pane.draw(own);
  if (is_race() && moment.hud && panes_.size() > 1 && pane.game().over() && !pane.view().holds_game())
    draw_finished(stage_, pane.game());
}

void ViewRunner::draw() const {
  if (!is_split() && !is_race()) return draw_pane(lead());
  SplitScreen screen(stage_, static_cast<int>(panes_.size()), is_race() ? race_board_height(stage_) : 0);
  for (size_t index = 0; index < panes_.size(); ++index)
    screen.draw_part(static_cast<int>(index), [&] { draw_pane(*panes_[index]); });
  screen.finish();
  if (is_race()) draw_race_board(stage_, screen.strip(), game_);
  if (is_between_racers() && !view().holds_game()) draw_hand_over(stage_, screen.part(0), game_);
}

void ViewRunner::draw(Rect area) const {
  const render::Canvas::Saved saved = stage_.graphics.canvas().save();
  stage_.graphics.canvas().confine(area);
  draw();
}

Ending ViewRunner::ending() const {
  return is_race() ? race_ending(stage_, definition_.rules.id, game_) : view().ending();
}

}  // namespace clew::stage
