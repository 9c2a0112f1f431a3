// The pause, and the ways out of a run.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/seats/seat_screens.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using ui::Control;

/// Does it at once to a run that has not begun, or is over.
void warn_of_ending(Arcade& arcade, const Session& session, Warning warning) {
  const sim::Game& game = session.game();
  if (game.tick() == 0 || game.over()) return warning.act();
  warning.note = arcade.text("pause.warning", {{"score", game.result().tally.score},
                                               {"time", content::clock_text(game.tick() / ticks_per_second)}});
  warning.keep = arcade.text("pause.keep");
  open_warning(arcade, std::move(warning));
}

class PauseScreen final : public Screen {
 public:
  PauseScreen(Arcade& arcade, Session& session) : arcade_(arcade), session_(session) {}

  std::string_view name() const override { return "pause"; }
  bool is_still() const override { return true; }

  void enter() override { came_back_ = std::exchange(entered_, true); }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const bool cancel_ends = cancel_ends_run();
    const bool cancelled = cancel_ends && (ui.pressed(Control::backspace) || ui.pressed(Control::pad_b));
    const bool unpaused = ui.pressed(Control::escape) || arcade_.pressed_in_menu(stage::Action::pause) ||
                          (!cancel_ends && ui.take(ui::Command::back));
    const int columns = is_low_screen(arcade_) ? 2 : 1;
    page_.draw(ui, {.heading = text("pause.heading"), .width = columns == 1 ? 440.F : 720.F}, [&](Rect& column) {
      ui::add_paragraph(ui, column, ui::literal(run_caption(text, arcade_.entry(session_), session_.record())),
                        ui.theme.note());
      if (const std::string line = unplugged_line(arcade_, session_); !line.empty())
        ui::add_paragraph(ui, column, line, ui.theme.body(20));
      ui::add_grid(ui, column, choices(), columns);
      column.y -= ui::gap;
    });
    // The key that has just closed the settings is more likely meant to close the pause too than to end the run.
    if (cancelled && came_back_) {
      ask_to_end();
    } else if (cancelled) {
      end_run();
    } else if (unpaused) {
      arcade_.pop();
    } else if (arcade_.pressed_in_menu(stage::Action::restart)) {
      ask_to_restart(arcade_, session_);
    }
    came_back_ = came_back_ && ui.devices().presses().empty();
  }

 private:
  /// One of two must not end the other's game by a slip.
  bool cancel_ends_run() const {
    return arcade_.entry(session_).profile.cancel_ends_run && session_.people().size() == 1;
  }

  std::vector<ui::Choice> choices() {
    const ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const GameEntry& entry = arcade_.entry(session_);
    std::vector<ui::Choice> all{
        {"play", text("pause.resume"), [this] { arcade_.pop(); }, ui.key_label("confirm")},
        session_.setup().trial
            ? ui::Choice{"about", text("trial.brief"), [this] { open_brief(arcade_, session_, false); }}
            : ui::Choice{"about", text("menu.guide"),
                         [this, &entry] { open_guide(arcade_, entry, session_.setup().mode, false); }},
        {"sliders", text("menu.settings"), [this] { open_settings(arcade_); }},
        {"again", text("pause.restart"), [this] { ask_to_restart(arcade_, session_); },
         arcade_.key_in_menu(stage::Action::restart)},
        {"home", text("pause.suspend"), [this] { arcade_.go_home(); }},
        {"flag", text("pause.end"), [this] { ask_to_end(); }, cancel_ends_run() ? ui.key_label("cancel") : ""}};
    if (session_.people().size() > 1)
      all.insert(all.begin() + 2, {"people", text("seats.change"), [this] { open_joining(arcade_, session_); }});
    return all;
  }

  void end_run() {
    session_.quit();
    arcade_.pop();
  }

  void ask_to_end() {
    warn_of_ending(
        arcade_, session_,
        {.heading = arcade_.text("pause.ask_end"), .sign = "flag", .label = arcade_.text("pause.end"), .act = [this] {
           end_run();
         }});
  }

  Arcade& arcade_;
  Session& session_;
  bool entered_ = false;
  /// From a screen above this one, with no press since.
  bool came_back_ = false;
  ui::Page page_;
};

}  // namespace

void ask_to_restart(Arcade& arcade, Session& session) {
  const auto restart = [&arcade, &session] {
    session.quit();
    start_run(arcade, session.next_plan(), Opening::play);
  };
  // A trial is short and is meant to be tried often, but the day's thread counts only the first try.
  if (session.setup().trial && session.plan().leg.empty()) return restart();
  warn_of_ending(arcade, session,
                 {.heading = arcade.text("pause.ask_restart"),
                  .sign = "again",
                  .label = arcade.text("pause.restart"),
                  .act = restart,
                  .action = stage::Action::restart});
}

void open_pause(Arcade& arcade, Session& session) { arcade.push(std::make_unique<PauseScreen>(arcade, session)); }

}  // namespace clew::arcade
