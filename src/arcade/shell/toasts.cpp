#include "arcade/shell/toasts.hpp"

#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr size_t most_waiting = 6;
constexpr float slide_seconds = 0.25F;
constexpr float icon_size = 48;
constexpr float top_in_play = 96;
constexpr float top_over_menu = 16;

}  // namespace

void Toasts::add(Toast toast) {
  if (waiting_.size() < most_waiting) waiting_.push_back(std::move(toast));
}

void Toasts::drop_achievements() {
  if (!waiting_.empty() && waiting_.front().is_achievement) age_ = 0;
  std::erase_if(waiting_, [](const Toast& it) { return it.is_achievement; });
}

void Toasts::draw(stage::Frontend& frontend) {
  if (std::exchange(held_, false) && !waiting_.empty() && waiting_.front().is_achievement) {
    // Other news does not wait behind it.
    const auto achievements = std::ranges::stable_partition(waiting_, std::logical_not<>(), &Toast::is_achievement);
    if (achievements.begin() == waiting_.begin()) return;
    age_ = 0;
  }
  if (waiting_.empty()) return;
  ui::Ui& ui = frontend.ui;
  const Toast& toast = waiting_.front();
  if (age_ == 0 && toast.is_achievement && ui.dt() > 0) ui.sound("ui_achievement");
  age_ += ui.dt();
  const ui::Ui::Zoomed zoomed = ui.zoom();
  const float presence = ease(saturate(std::min(age_, toast.seconds - age_) / slide_seconds));
  const float icon_room = toast.icon.empty() ? 0 : icon_size + ui::gap;
  const render::TextStyle style = ui.theme.body(20);
  const Vec2 size = ui::measure_paragraph(ui, toast.text, std::min(zoomed.screen.w - 70, 780.F) - icon_room, style);
  const float height = std::max(size.y, icon_room - ui::gap);
  const float top = toast.over_menu ? top_over_menu * ui.text_scale : top_in_play;
  Rect box = Rect::around({zoomed.screen.centre().x, (top - 20 * (1 - presence)) / ui.text_scale + height / 2},
                          {size.x + icon_room, height});
  ui.canvas().fade(presence);
  ui.canvas().fill(box.inset(-18, -10), faded(shaded(ui.theme.panel, 0.7F), 0.98F), 16);
  ui.canvas().frame(box.inset(-18, -10), toast.is_problem ? ui.theme.danger : ui.theme.accent, 2, 16);
  if (icon_room > 0)
    ui.canvas().icon(frontend.graphics.art.picture(toast.icon), box.take_left(icon_size, ui::gap).centre(), icon_size);
  ui::paragraph(ui, toast.text, box.shifted({0, (height - size.y) / 2}), style);
  if (age_ < toast.seconds) return;
  waiting_.pop_front();
  age_ = 0;
}

}  // namespace clew::arcade
