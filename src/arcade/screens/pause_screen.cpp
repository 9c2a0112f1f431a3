// The pause, and the ways out of a run.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using ui::Control;

class PauseScreen final : public Screen {
 public:
  PauseScreen(Arcade& arcade, Session& session) : arcade_(arcade), session_(session) {}

  std::string_view name() const override { return "pause"; }
  bool is_still() const override { return true; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const bool cancel_ends = session_.entry().profile.cancel_ends_run;
    const bool cancelled = cancel_ends && (ui.pressed(Control::backspace) || ui.pressed(Control::pad_b));
    const bool unpaused =
        ui.pressed(Control::escape) || ui.action_pressed("pause") || (!cancel_ends && ui.take(ui::Command::back));
    const int columns = is_low_screen(arcade_) ? 2 : 1;
    page_.draw(ui, {.heading = text("pause.heading"), .width = columns == 1 ? 440.F : 720.F}, [&](Rect& column) {
      const store::Record record{.mode = session_.setup().mode,
                                 .seed = session_.setup().seed,
                                 .custom = session_.board().custom,
                                 .notes = session_.notes()};
      ui::add_paragraph(ui, column, run_caption(text, session_.entry(), record), ui.theme.note());
      ui::add_grid(ui, column, choices(), columns);
      column.y -= ui::gap;
    });
    if (cancelled) {
      end_run();
    } else if (unpaused) {
      arcade_.pop();
    } else if (ui.action_pressed("restart")) {
      restart();
    }
  }

 private:
  std::vector<ui::Choice> choices() {
    const ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const GameEntry& entry = session_.entry();
    return {{"play", text("pause.resume"), [this] { arcade_.pop(); }, ui.key_label("confirm")},
            {"book", text("menu.guide"), [this, &entry] { open_guide(arcade_, entry, false); }},
            {"sliders", text("menu.settings"), [this] { open_settings(arcade_); }},
            {"again", text("pause.restart"), [this] { restart(); }, ui.key_label("restart")},
            {"home", text("pause.suspend"), [this] { arcade_.go_home(); }},
            {"flag", text("pause.end"), [this] { end_run(); },
             entry.profile.cancel_ends_run ? ui.key_label("cancel") : ""}};
  }

  void end_run() {
    session_.quit();
    arcade_.pop();
  }

  void restart() {
    session_.quit();
    start_run(arcade_, session_.next_plan(), Opening::play);
  }

  Arcade& arcade_;
  Session& session_;
  ui::Page page_;
};

}  // namespace

void open_pause(Arcade& arcade, Session& session) { arcade.push(std::make_unique<PauseScreen>(arcade, session)); }

}  // namespace clew::arcade
