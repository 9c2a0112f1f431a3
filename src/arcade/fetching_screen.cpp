// What shows while a browser fetches a game's art.
#include "arcade/menus.hpp"
#include "arcade/screens.hpp"

namespace clew::arcade {
namespace {

constexpr float spinner_side = 150;

class FetchingScreen final : public Screen {
 public:
  FetchingScreen(Arcade& arcade, const Cabinet& cabinet, std::function<void()> then)
      : arcade_(arcade), cabinet_(cabinet), then_(std::move(then)) {}

  std::string_view name() const override { return "fetching"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    if (arcade_.has_art(cabinet_)) {
      arcade_.pop();
      return then_();
    }
    ui.theme = cabinet_.profile.theme;
    draw_menu(arcade_, page_, {.heading = arcade_.text(cabinet_.phrase("title")), .width = 500}, [&](Rect& column) {
      const Vec2 middle = column.take_top(spinner_side, 12).centre();
      const float turned = 4 * ui.time();
      ui.canvas().icon(arcade_.picture(cabinet_.icon("emblem")), middle, 0.6F * spinner_side);
      ui.canvas().arc(middle, 0.46F * spinner_side, ui.theme.accent, 6, turned, turned + tau / 3);
      ui::add_paragraph(ui, column, arcade_.text("notice.fetching"), {20, ui.theme.quiet, render::Align::centre}, 0);
    });
  }

 private:
  Arcade& arcade_;
  const Cabinet& cabinet_;
  std::function<void()> then_;
  ui::Page page_;
};

}  // namespace

void once_fetched(Arcade& arcade, const Cabinet& cabinet, std::function<void()> then) {
  if (arcade.has_art(cabinet)) return then();
  arcade.push(std::make_unique<FetchingScreen>(arcade, cabinet, std::move(then)));
}

}  // namespace clew::arcade
