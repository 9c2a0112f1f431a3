// Who and what Clew is made by and with.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"

namespace clew::arcade {
namespace {

class CreditsScreen final : public Screen {
 public:
  explicit CreditsScreen(Arcade& arcade) : arcade_(arcade) {}

  std::string_view name() const override { return "credits"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    draw_menu(arcade_, page_, {.heading = text("menu.credits"), .width = 860}, [&](Rect& column) {
      for (const Value& paragraph : text.at("credits").as_list())
        ui::add_paragraph(ui, column, paragraph.as_text(), ui.theme.body(20));
    });
  }

 private:
  Arcade& arcade_;
  ui::Page page_;
};

}  // namespace

void open_credits(Arcade& arcade) { arcade.push(std::make_unique<CreditsScreen>(arcade)); }

}  // namespace clew::arcade
