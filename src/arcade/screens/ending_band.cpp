#include "arcade/screens/ending_band.hpp"

#include "arcade/screens/menus.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float band_width = 1180;
constexpr float rising_seconds = 0.45F;
/// Of the room above it.
constexpr float rises_by = 0.6F;
constexpr float least_verdict_width = 420;

class MoreScreen final : public Screen {
 public:
  MoreScreen(Arcade& arcade, ui::PageStyle style, Rows body)
      : arcade_(arcade), style_(std::move(style)), body_(std::move(body)) {}

  std::string_view name() const override { return "more"; }
  void draw() override { draw_menu(arcade_, page_, style_, body_); }

 private:
  Arcade& arcade_;
  ui::PageStyle style_;
  Rows body_;
  ui::Page page_;
};

}  // namespace

void EndingBand::enter() {
  if (age_ == 0) arcade_.ui.guard(ui::Change::result);
}

void EndingBand::draw(const Contents& contents) {
  ui::Ui& ui = arcade_.ui;
  age_ += ui.dt();
  const float down = 1 + rises_by * (1 - ease_out(saturate(age_ / rising_seconds)));
  const auto body = [&](Rect& column) {
    Rect left = column;
    const bool is_wide = contents.beside && column.w >= least_verdict_width + contents.beside_width;
    Rect right = is_wide ? left.take_right(contents.beside_width, 2 * ui::gap) : column;
    add_verdict(arcade_, left, contents.verdict, age_);
    if (!is_wide) right.y = left.y;
    if (contents.beside) contents.beside(right);
    column.take_top(std::max(left.y, right.y) - column.y);
    if (contents.below) contents.below(column);
    column.y -= ui::gap;
  };
  page_.draw(ui, {.width = band_width, .down = down, .foot_first = true}, body, contents.buttons);
  if (ui.take(ui::Command::back)) arcade_.go_home();
}

ui::Choice home_choice(Arcade& arcade) {
  return {"home", home_caption(arcade), [&arcade] { arcade.go_home(); }, arcade.ui.key_label("back"), "home"};
}

ui::Choice more_choice(Arcade& arcade, ui::PageStyle style, Rows body) {
  return {"more", arcade.text("menu.more"), [&arcade, style = std::move(style), body = std::move(body)] {
            arcade.push(std::make_unique<MoreScreen>(arcade, style, body));
          }};
}

}  // namespace clew::arcade
