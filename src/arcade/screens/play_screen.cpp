// People playing at this screen: the game is stepped, and the pause and end screens are called up.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/countdown.hpp"
#include "arcade/screens/hands.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/seats/seat_screens.hpp"
#include "arcade/shell/hero_looks.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "core/codec.hpp"

namespace clew::arcade {
namespace {

using stage::Action;

/// A bot's turn in a race is played unseen, at this many ticks a frame.
constexpr Ticks unseen_ticks = seconds(20);
constexpr float beats_counted = 3;
constexpr float beats_a_second = 2;

class PlayScreen final : public SceneScreen {
 public:
  PlayScreen(Arcade& arcade, std::shared_ptr<Session> session)
      : arcade_(arcade), session_(std::move(session)), hands_(arcade, session_->setup(), session_->people()) {}
  PlayScreen(const PlayScreen&) = delete;
  ~PlayScreen() override { arcade_.open_run.clear(); }

  std::string_view name() const override { return "play"; }
  bool is_in_play() const override { return true; }
  bool keeps_awake() const override { return true; }
  bool captures_mouse() const override { return hands_.has_mouse_look() && !game().over() && game().offered().empty(); }
  void hide() override { runner_.reset(); }

  void enter() override {
    hands_.take_up();
    hands_.guard(ui::Change::choice);
    // A retry has moved the game without the view's knowledge.
    if (std::exchange(ended_, false)) runner_.reset();
    // A run that was ended from the pause has no more to tell.
    if (runner_ && game().over()) runner_->hurry();
    started_ = true;
    needs_joining_ = hands_.lacks_device();
    // Only one of two has pressed to go on, so the other is given time.
    if (session_->people().size() > 1 && game().seating() == sim::Seating::together && game().offered().empty())
      beats_ = -beats_counted;
  }

  void update(float dt, bool on_top) override {
    arcade_.feature(arcade_.entry(*session_));
    arcade_.frontend.is_for_two = session_->people().size() > 1;
    arcade_.open_run = game().tick() > 0 && !game().over() ? session_->id() : "";
    if (!runner_) open_view();
    arcade_.frontend.mixer.set_paused(!on_top && !ended_);
    runner_->moment.live = on_top;
    runner_->moment.hud = !ended_ && (started_ || game().tick() > 0);
    runner_->moment.ghosts = {ghost()};
    if (!on_top) return runner_->linger(ended_ ? dt : 0);
    if (game().over() && !runner_->holds_game()) return end();
    if (!game().over() && needs_joining_) return open_joining(arcade_, *session_);
    if (!game().over() && hands_.wants_pause(*runner_)) return pause();
    if (game().over() ? arcade_.pressed_in_menu(Action::restart) : hands_.pressed(Action::restart)) {
      session_->save();
      return ask_to_restart(arcade_, *session_);
    }
    play(dt);
  }

  void draw_scene(bool on_top) override {
    if (on_top || game().over() || game().tick() == 0 || !profile().hidden_in_pause) return runner_->draw();
    render::Canvas& canvas = arcade_.ui.canvas();
    canvas.gradient(canvas.bounds(), shaded(profile().theme.panel, 0.8F), shaded(profile().theme.panel, 0.3F));
  }

  void draw() override {
    if (!runner_ || game().over()) return;
    if (!runner_->holds_game() && !needs_joining_) countdown_.draw(arcade_, *runner_, beats_);
    if (hands_.draw(*runner_, captures_mouse())) pause();
  }

 private:
  const sim::Game& game() const { return session_->game(); }
  const sim::Game* ghost() const { return profile().ghost_figure ? session_->ghost() : nullptr; }
  const stage::Profile& profile() const { return arcade_.entry(*session_).profile; }

  void open_view() {
    const GameEntry& entry = arcade_.entry(*session_);
    const std::vector<sim::Seat> people = session_->people();
    stage::Stage stage = arcade_.frontend.stage(session_->best_before());
    stage.inputs = &session_->inputs();
    stage.names = seat_names(arcade_.text, session_->notes());
    stage.daily = !session_->notes().daily.empty();
    runner_.emplace(stage, entry.definition, entry.make_view, game(),
                    people.size() == 1 ? std::optional(people.front()) : std::nullopt);
    runner_->moment.look_of_hero = look_in(encode(session_->notes()));
    if (const auto& rival = session_->plan().rival) runner_->moment.look_of_ghost = look_in(rival->notes);
    hands_.meet(*runner_);
  }

  void end() {
    ended_ = true;
    arcade_.toasts.drop_achievements();
    if (game().referee() != nullptr) return open_trial_end(arcade_, session_, runner_->ending());
    if (game().seating() != sim::Seating::alone) return open_match_end(arcade_, session_, runner_->ending());
    open_end(arcade_, session_, runner_->ending());
  }

  void pause() {
    session_->save();
    open_pause(arcade_, *session_);
  }

  /// Whether all that is left of a race is a bot's part, which nobody need sit through.
  bool only_bot_races() const {
    const std::vector<sim::Seat> people = session_->people();
    return game().racer(0) != nullptr && !game().over() && people.size() == 1 && game().racer(people.front())->over() &&
           !runner_->view().holds_game();
  }

  void play(float dt) {
    if (only_bot_races()) {
      for (Ticks tick = 0; tick < unseen_ticks; ++tick) session_->step({});
      if (game().over()) open_view();
      return;
    }
    hands_.read(*runner_, game(), dt);
    if (!runner_->holds_game()) beats_ += dt * beats_a_second;
    runner_->advance(dt * share(arcade_.settings().speed), [&] {
      if (game().over() || beats_ < 0) return false;
      const sim::Inputs inputs = hands_.take(*runner_, game());
      session_->step(inputs);
      if (std::ranges::any_of(inputs, [](const sim::Input& it) { return it.choice != sim::no_choice; }))
        last_choice_ = game().tick();
      runner_->moment.ghosts = {ghost()};
      return true;
    });
    session_->pass(dt);
    hands_.notice_changes(*runner_);
    const stage::View& view = runner_->view();
    if (!view.has_room_for_notice() || runner_->cards().is_open()) arcade_.toasts.hold_achievements();
    if ((view.awaits_choice() || runner_->cards().is_open()) && !arcade_.frontend.devices.is_guarded() &&
        std::exchange(ready_after_, last_choice_) != last_choice_)
      arcade_.trace(Value::map({{"type", "ready"}, {"tick", game().tick()}}));
  }

  Arcade& arcade_;
  std::shared_ptr<Session> session_;
  Hands hands_;
  std::optional<stage::ViewRunner> runner_;
  Countdown countdown_;
  /// Since the countdown's end.
  float beats_ = HUGE_VALF;
  /// The tick of the last choice, and of the last one after which the trace has said that the view is ready.
  Ticks last_choice_ = 0;
  Ticks ready_after_ = -1;
  bool started_ = false;
  bool ended_ = false;
  bool needs_joining_ = false;
};

}  // namespace

void open_play(Arcade& arcade, std::shared_ptr<Session> session, Opening opening) {
  arcade.go_home();
  const GameEntry& entry = arcade.entry(*session);
  once_fetched(arcade, entry, [&arcade, session = std::move(session), opening] {
    Session& run = *session;
    // Only a rematch keeps the seats as they are.
    for (const sim::Seat seat : sim::both_seats) {
      if (opening != Opening::play) arcade.frontend.seat(seat, {});
    }
    arcade.push(std::make_unique<PlayScreen>(arcade, session));
    if (opening == Opening::guide && run.setup().trial) return open_brief(arcade, run, true);
    if (opening == Opening::guide) open_guide(arcade, arcade.entry(run), run.setup().mode, true);
    if (opening == Opening::pause && !run.game().over()) open_pause(arcade, run);
  });
}

void start_run(Arcade& arcade, const RunPlan& plan, Opening opening) {
  open_play(arcade, Session::start(arcade, plan), opening);
}

void resume_run(Arcade& arcade, const std::string& id) {
  if (std::shared_ptr<Session> session = Session::resume(arcade, id))
    return open_play(arcade, std::move(session), Opening::pause);
  arcade.complain(arcade.text("notice.save_gone"));
}

}  // namespace clew::arcade
