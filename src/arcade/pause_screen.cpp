// The pause, and the ways out of a run.
#include "arcade/captions.hpp"
#include "arcade/menus.hpp"
#include "arcade/screens.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using ui::Control;

class PauseScreen final : public Screen {
 public:
  PauseScreen(Arcade& arcade, Sitting& sitting) : arcade_(arcade), sitting_(sitting) {}

  std::string_view name() const override { return "pause"; }
  bool is_still() const override { return true; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const bool cancel_ends = sitting_.cabinet().profile.cancel_ends_run;
    const bool cancelled = cancel_ends && (ui.pressed(Control::backspace) || ui.pressed(Control::pad_b));
    const bool unpaused =
        ui.pressed(Control::escape) || ui.action_pressed("pause") || (!cancel_ends && ui.take(ui::Command::back));
    const int columns = is_low_screen(arcade_) ? 2 : 1;
    page_.draw(ui, {.heading = text("pause.heading"), .width = columns == 1 ? 440.F : 720.F}, [&](Rect& column) {
      const store::Record record{.mode = sitting_.setup().mode,
                                 .seed = sitting_.setup().seed,
                                 .custom = sitting_.board().custom,
                                 .notes = sitting_.notes()};
      ui::add_paragraph(ui, column, run_caption(text, sitting_.cabinet(), record), ui.theme.note());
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
    const Cabinet& cabinet = sitting_.cabinet();
    return {{"play", text("pause.resume"), [this] { arcade_.pop(); }, ui.key_label("confirm")},
            {"book", text("menu.guide"), [this, &cabinet] { open_guide(arcade_, cabinet, false); }},
            {"sliders", text("menu.settings"), [this] { open_settings(arcade_); }},
            {"again", text("pause.restart"), [this] { restart(); }, ui.key_label("restart")},
            {"home", text("pause.suspend"), [this] { arcade_.go_home(); }},
            {"flag", text("pause.end"), [this] { end_run(); },
             cabinet.profile.cancel_ends_run ? ui.key_label("cancel") : ""}};
  }

  void end_run() {
    sitting_.quit();
    arcade_.pop();
  }

  void restart() {
    sitting_.quit();
    start_run(arcade_, sitting_.next_order(), Opening::play);
  }

  Arcade& arcade_;
  Sitting& sitting_;
  ui::Page page_;
};

}  // namespace

void open_pause(Arcade& arcade, Sitting& sitting) { arcade.push(std::make_unique<PauseScreen>(arcade, sitting)); }

}  // namespace clew::arcade
