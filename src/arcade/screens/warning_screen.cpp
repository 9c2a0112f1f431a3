// Asks before a run or a save is thrown away.
#include "arcade/screens/screens.hpp"
#include "ui/page.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

class WarningScreen final : public Screen {
 public:
  WarningScreen(Arcade& arcade, Warning warning) : arcade_(arcade), warning_(std::move(warning)) {}

  std::string_view name() const override { return "warning"; }
  bool is_still() const override { return true; }
  void enter() override { arcade_.ui.guard(ui::Change::choice); }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    std::optional<bool> goes_ahead;
    const std::string key = warning_.action ? arcade_.key_in_menu(*warning_.action) : "";
    page_.draw(ui, {.heading = warning_.heading, .width = 500}, [&](Rect& column) {
      ui::add_paragraph(ui, column, warning_.note, ui.theme.body(21), 20);
      ui::add_grid(ui, column,
                   {{"back", warning_.keep, [&] { goes_ahead = false; }, ui.key_label("back")},
                    {warning_.sign, warning_.label, [&] { goes_ahead = true; }, key}});
      column.y -= ui::gap;
    });
    if (warning_.action && arcade_.pressed_in_menu(*warning_.action)) goes_ahead = true;
    if (ui.take(ui::Command::back)) goes_ahead = false;
    if (!goes_ahead) return;
    arcade_.pop();
    if (*goes_ahead) warning_.act();
  }

 private:
  Arcade& arcade_;
  Warning warning_;
  ui::Page page_;
};

}  // namespace

void open_warning(Arcade& arcade, Warning warning) {
  arcade.push(std::make_unique<WarningScreen>(arcade, std::move(warning)));
}

}  // namespace clew::arcade
