// A room's match being played or watched. It never pauses, since the others do not.
#include "arcade/online/match_hud.hpp"
#include "arcade/online/online_screens.hpp"
#include "arcade/screens/captions.hpp"
#include "arcade/screens/countdown.hpp"
#include "arcade/screens/hands.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/shell/hero_looks.hpp"
#include "sim/reports.hpp"

namespace clew::arcade {
namespace {

constexpr Ticks ticks_between_match_traces = 6;

class MatchScreen final : public SceneScreen {
 public:
  MatchScreen(Arcade& arcade, std::shared_ptr<net::Match> match)
      : arcade_(arcade),
        match_(std::move(match)),
        entry_(arcade.entry(match_->setup().game)),
        hands_(arcade, match_->setup(), {own_seat()}) {}

  std::string_view name() const override { return "match"; }
  bool is_in_play() const override { return true; }
  bool keeps_awake() const override { return true; }
  bool captures_mouse() const override {
    return hands_.has_mouse_look() && match_->is_playing() && match_->shown().offered().empty();
  }
  void hide() override { runner_.reset(); }

  void enter() override {
    hands_.take_up();
    hands_.guard(ui::Change::choice);
  }

  void update(float dt, bool on_top) override {
    arcade_.feature(entry_);
    if (std::exchange(wants_next_, false)) match_->follow_next();
    if (!runner_ || std::exchange(cuts_, match_->cuts()) != match_->cuts()) open_view();
    const bool is_live = on_top && match_->is_playing();
    runner_->moment.live = is_live;
    runner_->moment.hud = !ended_ && match_->age() >= 0;
    runner_->moment.ghosts = ghosts();
    match_->attend();
    if (ended_) return runner_->linger(dt);
    if (on_top && match_->is_over() && !runner_->holds_game()) return end();
    if (on_top && arcade_.online.client().match() != match_) return arcade_.go_home();
    if (on_top) take_keys(dt);
    play(dt, is_live);
  }

  void draw_scene(bool /*on_top*/) override { runner_->draw(); }

  void draw() override {
    if (!runner_ || match_->is_over()) return;
    if (!runner_->cards().is_open()) draw_match_hud(arcade_, *match_, stalled_);
    countdown_.draw(arcade_, *runner_, match_->age());
    if (hands_.draw(*runner_, captures_mouse())) open_match_menu(arcade_, match_);
  }

 private:
  bool is_race() const { return match_->shown().seating() == sim::Seating::alone; }
  sim::Seat own_seat() const { return is_race() ? 0 : match_->state().yours.value_or(0); }

  std::vector<const sim::Game*> ghosts() const {
    std::vector<const sim::Game*> others;
    for (int32_t seat = 0; is_race() && entry_.profile.ghost_figure && seat < match_->seat_count(); ++seat) {
      const sim::Game& game = match_->run(seat).game();
      others.push_back(seat == match_->followed() || game.over() ? nullptr : &game);
    }
    return others;
  }

  void open_view() {
    cuts_ = match_->cuts();
    stage::Stage stage = arcade_.frontend.stage();
    stage.inputs = &match_->run(match_->followed()).inputs();
    if (!is_race()) stage.names = {seat_caption(arcade_, *match_, 0), seat_caption(arcade_, *match_, 1)};
    runner_.reset();
    arcade_.frontend.mixer.reset();
    runner_.emplace(stage, entry_.definition, entry_.make_view, match_->shown(),
                    is_race() ? std::nullopt : match_->state().yours);
    if (match_->followed() == match_->state().yours) runner_->moment.look_of_hero = chosen_look(arcade_, entry_.id);
    hands_.meet(*runner_);
  }

  void take_keys(float dt) {
    const ui::Devices& devices = arcade_.frontend.devices;
    const bool escapes = devices.pressed(ui::Control::escape);
    if (escapes ? !runner_->view().takes_back_key() : hands_.pressed(stage::Action::pause))
      return open_match_menu(arcade_, match_);
    if (!match_->is_playing() && !runner_->holds_game() &&
        (arcade_.ui.take(ui::Command::confirm) || devices.pointer().released))
      wants_next_ = true;
    hands_.read(*runner_, match_->shown(), dt);
  }

  void play(float dt, bool is_live) {
    const sim::Game& game = match_->shown();
    // Nobody waits for a story in a race, or for one that opens a match.
    const bool shows_blows = entry_.profile.movement == stage::Movement::choices;
    if (!game.over() && !shows_blows && (is_race() || !is_live || game.tick() == 0)) runner_->hurry();
    runner_->advance(dt * match_->pace(), [&] {
      const bool moved = match_->step([&] { return is_live ? hands_.take(*runner_, game)[own_seat()] : sim::Input{}; });
      stalled_ = moved || match_->age() < 0 ? 0 : stalled_ + dt;
      if (moved && arcade_.hooks.trace && game.tick() % ticks_between_match_traces == 0)
        arcade_.trace(sim::state_line(game));
      return moved;
    });
    if (is_live) hands_.notice_changes(*runner_);
  }

  void end() {
    ended_ = true;
    Value seats = Value::list();
    for (int32_t seat = 0; seat < match_->seat_count(); ++seat)
      seats.push(sim::seat_line(match_->state().seats[seat].name, match_->run(seat).game().result()));
    arcade_.trace(Value::map({{"type", "match"}, {"seats", seats}, {"out_of_step", match_->is_out_of_step()}}));
    open_match_result(arcade_, match_, is_race() ? stage::Ending{} : runner_->ending());
  }

  Arcade& arcade_;
  std::shared_ptr<net::Match> match_;
  const GameEntry& entry_;
  Hands hands_;
  std::optional<stage::ViewRunner> runner_;
  Countdown countdown_;
  int32_t cuts_ = 0;
  float stalled_ = 0;
  /// It waits for the next update, since it replaces the view.
  bool wants_next_ = false;
  bool ended_ = false;
};

}  // namespace

std::string seat_caption(const Arcade& arcade, const net::Match& match, int32_t seat) {
  const net::MatchSeat& own = match.state().seats[seat];
  return own.bot.empty() ? own.name : bot_caption(arcade.text, own.bot);
}

void open_match(Arcade& arcade, const std::shared_ptr<net::Match>& match) {
  arcade.go_home();
  once_fetched(arcade, arcade.entry(match->setup().game),
               [&arcade, match] { arcade.push(std::make_unique<MatchScreen>(arcade, match)); });
}

}  // namespace clew::arcade
