#include "arcade/screens/countdown.hpp"

namespace clew::arcade {
namespace {

constexpr float countdown_size = 170;
constexpr float go_beats = 0.7F;

}  // namespace

void Countdown::draw(Arcade& arcade, float beats) {
  ui::Ui& ui = arcade.ui;
  const auto count = static_cast<int32_t>(std::ceil(std::max(-beats, 0.F)));
  if (std::exchange(count_, count) != count) ui.sound(count > 0 ? "ui_tick" : "ui_confirm");
  if (beats >= go_beats) return;

  const render::Canvas::Saved saved = ui.canvas().save();
  ui.canvas().fade(count > 0 ? 1 : 1 - beats / go_beats);
  ui.canvas().translate(ui.canvas().bounds().at(0.5F, 0.36F));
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
