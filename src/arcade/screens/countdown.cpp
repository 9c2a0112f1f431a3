#include "arcade/screens/countdown.hpp"

namespace clew::arcade {
namespace {

constexpr float countdown_size = 170;
constexpr Vec2 corner_place{90, 52};
constexpr float corner_scale = 0.36F;
constexpr float go_beats = 0.7F;

}  // namespace

void Countdown::draw(Arcade& arcade, const stage::ViewRunner& runner, float beats) {
  ui::Ui& ui = arcade.ui;
  const auto count = static_cast<int32_t>(std::ceil(std::max(-beats, 0.F)));
  if (std::exchange(count_, count) != count) ui.sound(count > 0 ? "ui_tick" : "ui_confirm");
  if (beats >= go_beats) return;

  const render::Canvas::Saved saved = ui.canvas().save();
  ui.canvas().fade(count > 0 ? 1 : 1 - beats / go_beats);
  const Rect screen = ui.canvas().bounds();
  const bool aside = runner.cards().is_open();
  ui.canvas().translate(aside ? screen.at(0, 0) + corner_place : screen.at(0.5F, 0.36F));
  if (aside) ui.canvas().scale(corner_scale);
  ui.canvas().scale(0.6F + 0.4F * overshoot(saturate(4 * (beats - std::floor(beats)))));
  ui.canvas().text(count > 0 ? std::to_string(count) : arcade.text("room.go"), {},
                   {.size = countdown_size,
                    .colour = ui.theme.accent,
                    .align = render::Align::centre,
                    .typeface = ui.theme.heading,
                    .outline = 6,
                    .outline_colour = ui.theme.panel});
}

}  // namespace clew::arcade
