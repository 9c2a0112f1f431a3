// Turns a game's assists on and off.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/shell/assists.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

class AssistsScreen final : public Screen {
 public:
  AssistsScreen(Arcade& arcade, const GameEntry& entry, const std::string& mode)
      : arcade_(arcade), entry_(entry), assists_(assists_of(entry, mode)) {}

  std::string_view name() const override { return "assists"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    draw_menu(arcade_, page_, aside(arcade_, arcade_.text("assists.heading")), [&](Rect& column) {
      for (const catalog::Twist& assist : assists_) draw_assist(column, assist);
      ui::add_paragraph(ui, column, arcade_.text("assists.about"), ui.theme.note(), 0);
    });
  }

 private:
  void draw_assist(Rect& column, const catalog::Twist& assist) {
    ui::Ui& ui = arcade_.ui;
    const std::string words = entry_.phrase("twists." + assist.id);
    bool on = is_assist_on(arcade_, entry_, assist.id);
    if (ui::toggle(ui, ui::add_row(column), arcade_.text(words + ".name"), on))
      turn_assist(arcade_, entry_, assist.id, on);
    ui::add_captioned(ui, column, arcade_.picture(entry_.icon(assist.icon)), ui::row_height,
                      arcade_.text(words + ".about"), ui.theme.body(19), on ? 1 : 0.6F);
  }

  Arcade& arcade_;
  const GameEntry& entry_;
  std::vector<catalog::Twist> assists_;
  ui::Page page_;
};

}  // namespace

void open_assists(Arcade& arcade, const GameEntry& entry, const std::string& mode) {
  arcade.push(std::make_unique<AssistsScreen>(arcade, entry, mode));
}

}  // namespace clew::arcade
