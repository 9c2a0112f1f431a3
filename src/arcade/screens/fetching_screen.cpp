// What shows while a browser fetches a game's art.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"

namespace clew::arcade {
namespace {

constexpr float spinner_side = 150;

class FetchingScreen final : public Screen {
 public:
  FetchingScreen(Arcade& arcade, const GameEntry& entry, std::function<void()> then)
      : arcade_(arcade), entry_(entry), then_(std::move(then)) {}

  std::string_view name() const override { return "fetching"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    if (arcade_.has_art(entry_)) {
      arcade_.pop();
      return then_();
    }
    ui.theme = entry_.profile.theme;
    draw_menu(arcade_, page_, {.heading = arcade_.text(entry_.phrase("title")), .width = 500}, [&](Rect& column) {
      const Vec2 middle = column.take_top(spinner_side, 12).centre();
      const float turned = 4 * ui.time();
      ui.canvas().icon(arcade_.picture(entry_.icon("emblem")), middle, 0.6F * spinner_side);
      ui.canvas().arc(middle, 0.46F * spinner_side, ui.theme.accent, 6, turned, turned + tau / 3);
      ui::add_paragraph(ui, column, arcade_.text("notice.fetching"), {20, ui.theme.quiet, render::Align::centre}, 0);
    });
  }

 private:
  Arcade& arcade_;
  const GameEntry& entry_;
  std::function<void()> then_;
  ui::Page page_;
};

}  // namespace

void once_fetched(Arcade& arcade, const GameEntry& entry, std::function<void()> then) {
  if (arcade.has_art(entry)) return then();
  arcade.push(std::make_unique<FetchingScreen>(arcade, entry, std::move(then)));
}

}  // namespace clew::arcade
