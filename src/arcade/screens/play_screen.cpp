// A person playing: devices become inputs, and the pause and end screens are called up.
#include "arcade/screens/screens.hpp"
#include "arcade/shell/hero_looks.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "core/codec.hpp"
#include "stage/input/controls.hpp"
#include "stage/input/touch_pad.hpp"
#include "stage/view/view_runner.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using stage::Action;
using ui::Control;

constexpr float pointer_lingers = 2.5F;

class PlayScreen final : public SceneScreen {
 public:
  PlayScreen(Arcade& arcade, std::shared_ptr<Session> session)
      : arcade_(arcade), session_(std::move(session)), controls_(profile()), touch_pad_(profile()) {}
  PlayScreen(const PlayScreen&) = delete;
  ~PlayScreen() override { arcade_.open_run.clear(); }

  std::string_view name() const override { return "play"; }
  bool is_in_play() const override { return true; }
  bool keeps_awake() const override { return true; }
  bool captures_mouse() const override { return profile().mouse_look && !game().over() && game().offered().empty(); }
  void hide() override { runner_.reset(); }

  void enter() override {
    const Settings& settings = arcade_.settings();
    const bool has_holds = profile().holds_mode.empty() || profile().holds_mode == session_->setup().mode;
    controls_.handling = {profile().bindings, share(settings.sensitivity), settings.inverted,
                          settings.toggles && has_holds};
    guard(ui::Change::choice);
    // A retry has moved the game without the view's knowledge.
    if (std::exchange(ended_, false)) runner_.reset();
    // A run that was ended from the pause has no more to tell.
    if (runner_ && game().over()) runner_->hurry();
    started_ = true;
  }

  void update(float dt, bool on_top) override {
    arcade_.feature(arcade_.entry(*session_));
    arcade_.open_run = game().tick() > 0 && !game().over() ? session_->id() : "";
    if (!runner_) {
      stage::Stage stage = arcade_.frontend.stage(session_->best_before());
      stage.inputs = &session_->inputs();
      runner_.emplace(stage, arcade_.entry(*session_).definition, arcade_.entry(*session_).make_view, game());
      runner_->moment.look_of_hero = look_in(encode(session_->notes()));
      if (const auto& rival = session_->plan().rival) runner_->moment.look_of_ghost = look_in(rival->notes);
      was_held_ = runner_->view().holds_game();
      scenes_seen_ = scenes_shown();
    }
    arcade_.frontend.mixer.set_paused(!on_top && !ended_);
    runner_->moment.live = on_top;
    runner_->moment.hud = !ended_ && (started_ || game().tick() > 0);
    runner_->moment.ghost = ghost();
    if (!on_top) return runner_->linger(ended_ ? dt : 0);
    if (game().over() && !runner_->view().holds_game()) {
      ended_ = true;
      arcade_.toasts.drop_achievements();
      if (game().referee() != nullptr) return open_trial_end(arcade_, session_, runner_->view().ending());
      return open_end(arcade_, session_, runner_->view().ending());
    }
    if (!game().over() && wants_pause()) return pause();
    if (game().over() ? arcade_.pressed_in_menu(Action::restart)
                      : controls_.pressed(arcade_.frontend.devices, Action::restart)) {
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
    ui::Ui& ui = arcade_.ui;
    const ui::Pointer& pointer = ui.devices().pointer();
    since_pointed_ = pointer.moved_by != Vec2(0) || pointer.down ? 0 : since_pointed_ + ui.dt();
    const bool touching = ui.devices().last_used() == ui::Device::touch;
    if (game().over() || !(touching || (since_pointed_ < pointer_lingers && !captures_mouse()))) return;
    if (touching && runner_ && !runner_->view().holds_game() && !runner_->view().awaits_choice() &&
        !runner_->cards().is_open())
      touch_pad_.draw(ui, arcade_.frontend.graphics.art);
    const Rect button = arcade_.frontend.hud.pause_button();
    ui::plate(ui, button);
    for (const float side : {-7.F, 7.F})
      ui.canvas().fill(Rect::around(button.centre() + Vec2(side, 0), {7, 22}), ui.theme.text, 2);
    const auto hits = [&](const auto& it) {
      return it.pressed && button.inset(touching ? -16 : -10).contains(ui.canvas().from_pixels(it.pressed_at));
    };
    if (hits(pointer) || std::ranges::any_of(ui.devices().fingers(), hits)) pause();
  }

 private:
  const sim::Game& game() const { return session_->game(); }
  const sim::Game* ghost() const { return profile().ghost_figure ? session_->ghost() : nullptr; }
  const stage::Profile& profile() const { return arcade_.entry(*session_).profile; }

  bool wants_pause() const {
    const ui::Devices& devices = arcade_.frontend.devices;
    if (devices.pressed(Control::escape)) return !runner_->view().takes_back_key();
    return arcade_.interrupted || controls_.pressed(devices, Action::pause);
  }

  void pause() {
    session_->save();
    open_pause(arcade_, *session_);
  }

  void guard(ui::Change change) {
    arcade_.ui.guard(change);
    controls_.release();
    touch_pad_.release();
  }

  int32_t scenes_shown() const { return runner_->view().scenes_shown() + runner_->cards().offers_shown(); }

  void guard_new_scene(const stage::View& view) {
    const bool held = view.holds_game();
    if (std::exchange(was_held_, held) != held) guard(held ? ui::Change::surprise : ui::Change::choice);
    if (std::exchange(scenes_seen_, scenes_shown()) != scenes_shown()) guard(ui::Change::surprise);
    const bool offering = runner_->cards().is_open();
    if (std::exchange(was_offering_, offering) == offering) return;
    if (offering) arcade_.ui.reset();
    guard(offering ? ui::Change::surprise : ui::Change::choice);
  }

  void play(float dt) {
    const ui::Devices& devices = arcade_.frontend.devices;
    stage::View& view = runner_->view();
    if (view.holds_game()) {
      // A tap skips as it ends, by when one on the pause button has paused instead.
      const auto pressed = [&](Control control) { return devices.pressed(control); };
      if (std::ranges::any_of(std::array{Control::enter, Control::space, Control::pad_a}, pressed) ||
          devices.pointer().released) {
        view.skip();
        guard(ui::Change::choice);
      }
    } else if (!runner_->cards().is_open()) {
      touch_pad_.unused = {};
      for (const sim::Button button : profile().touch.buttons) {
        if (!view.has_use_for(button)) touch_pad_.unused.set(button);
      }
      const platform::Size size = arcade_.platform.size();
      controls_.read(devices, dt, touch_pad_.read(devices, {size.width, size.height}, dt));
    }
    runner_->moment.look = controls_.pending_look();
    runner_->advance(dt * share(arcade_.settings().speed), [&] {
      if (game().over()) return false;
      sim::Input input = controls_.take();
      input.choice = runner_->take_choice();
      session_->step(input);
      if (input.choice != sim::no_choice) last_choice_ = game().tick();
      runner_->moment.look = controls_.pending_look();
      runner_->moment.ghost = ghost();
      return true;
    });
    session_->pass(dt);
    guard_new_scene(view);
    if (!view.has_room_for_notice() || runner_->cards().is_open()) arcade_.toasts.hold_achievements();
    if ((view.awaits_choice() || runner_->cards().is_open()) && !devices.is_guarded() &&
        std::exchange(ready_after_, last_choice_) != last_choice_)
      arcade_.trace(Value::map({{"type", "ready"}, {"tick", game().tick()}}));
  }

  Arcade& arcade_;
  std::shared_ptr<Session> session_;
  stage::Controls controls_;
  stage::TouchPad touch_pad_;
  std::optional<stage::ViewRunner> runner_;
  float since_pointed_ = pointer_lingers;
  int32_t scenes_seen_ = 0;
  bool was_held_ = false;
  bool was_offering_ = false;
  /// The tick of the last choice, and of the last one after which the trace has said that the view is ready.
  Ticks last_choice_ = 0;
  Ticks ready_after_ = -1;
  bool started_ = false;
  bool ended_ = false;
};

}  // namespace

void open_play(Arcade& arcade, std::shared_ptr<Session> session, Opening opening) {
  arcade.go_home();
  const GameEntry& entry = arcade.entry(*session);
  once_fetched(arcade, entry, [&arcade, session = std::move(session), opening] {
    Session& run = *session;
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
