// The pause, and the ways out of a run.
#include "arcade/captions.hpp"
#include "arcade/screens.hpp"
#include "ui/page.hpp"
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
    page_.draw(ui, {.heading = text("pause.heading"), .width = 480}, [&](Rect& column) {
      const store::Record record{.mode = sitting_.setup().mode,
                                 .seed = sitting_.setup().seed,
                                 .custom = sitting_.board().custom,
                                 .notes = sitting_.notes()};
      ui::add_paragraph(ui, column, run_caption(text, sitting_.cabinet(), record), ui.theme.note());
      if (ui::add_button(ui, column, text("pause.resume"), ui.key_label("confirm"))) arcade_.pop();
      if (ui::add_button(ui, column, text("menu.guide"))) open_guide(arcade_, sitting_.cabinet(), false);
      if (ui::add_button(ui, column, text("menu.settings"))) open_settings(arcade_);
      if (ui::add_button(ui, column, text("pause.restart"), ui.key_label("restart"))) restart();
      if (ui::add_button(ui, column, text("pause.suspend"))) arcade_.go_home();
      if (ui::add_button(ui, column, text("pause.end"), cancel_ends ? ui.key_label("cancel") : "")) end_run();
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
