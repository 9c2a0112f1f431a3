#include "ui/scroller.hpp"

namespace clew::ui {
namespace {

constexpr float notch = 70;
/// Room round the content for a focused button to grow into.
constexpr float slack = 5;

}  // namespace

void Scroller::follow_input(Ui& ui, Rect window) {
  const Pointer& pointer = ui.devices().pointer();
  const float unit = ui.canvas().pixels_per_unit();
  const Rect in_pixels = ui.canvas().to_pixels(window);
  wanted_ -= ui.devices().wheel() * notch;
  if (pointer.down && ui.dragging() && in_pixels.contains(pointer.pressed_at))
    offset_ = wanted_ -= pointer.moved_by.y / unit;
  if (ui.take(Command::up)) wanted_ -= notch;
  if (ui.take(Command::down)) wanted_ += notch;
  if (const std::optional<Rect> focus = ui.focus_moved_to()) {
    const float top = (focus->y - in_pixels.y) / unit + offset_;
    const float margin = std::min(notch, window.h / 4);
    wanted_ = std::max(std::min(wanted_, top - margin), top + focus->h / unit + margin - window.h);
  }
}

void Scroller::draw(Ui& ui, Rect window, const std::function<void(Rect& column)>& draw) {
  const float furthest = std::max(content_height_ - window.h, 0.F);
  if (ui.enabled && furthest > 0) follow_input(ui, window);
  wanted_ = std::clamp(wanted_, 0.F, furthest);
  offset_ = std::clamp(approach(offset_, wanted_, 16, ui.dt()), 0.F, furthest);
  {
    const auto saved = ui.canvas().save();
    ui.canvas().clip(window.inset(-slack));
    Rect column = window.shifted({0, -offset_});
    draw(column);
    content_height_ = column.y - (window.y - offset_);
  }
  if (furthest <= 1) return;
  const Rect track{window.right() + 9, window.y, 5, window.h};
  ui.canvas().fill(track, faded(ui.theme.text, 0.1F), 3);
  const float share = window.h / (window.h + furthest);
  ui.canvas().fill({track.x, track.y + offset_ * share, track.w, track.h * share}, ui.theme.accent, 3);
}

}  // namespace clew::ui
