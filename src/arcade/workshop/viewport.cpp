#include "arcade/workshop/viewport.hpp"

namespace clew::arcade {
namespace {

using ui::Control;

constexpr float zoom_per_notch = 1.25F;
constexpr float zoom_per_press = 1.5F;
/// The share of the window, at each edge, that a followed place stays out of.
constexpr float followed_margin = 0.2F;

}  // namespace

Rect Viewport::steer(ui::Ui& ui, Rect window, Vec2 anchor, float most) {
  const ui::Devices& devices = ui.devices();
  for (const Control control : {Control::equals, Control::kp_plus, Control::pad_right_trigger}) {
    if (ui.pressed(control)) zoom(zoom_per_press, anchor - window.centre(), most);
  }
  for (const Control control : {Control::minus, Control::kp_minus, Control::pad_left_trigger}) {
    if (ui.pressed(control)) zoom(1 / zoom_per_press, anchor - window.centre(), most);
  }
  if (ui.enabled && window.contains(ui.pointer())) {
    zoom(std::pow(zoom_per_notch, devices.wheel()), ui.pointer() - window.centre(), most);
    if (devices.held(Control::mouse_middle)) shift_ += devices.pointer().moved_by / ui.canvas().pixels_per_unit();
  }
  pinch(ui, window, most);

  // The window or what it shows may have changed size.
  zoom(1, Vec2(0), most);
  const Vec2 slack = window.size() * (power_ - 1) / 2.F;
  shift_ = glm::clamp(shift_, -slack, slack);
  return Rect::around(window.centre() + shift_, window.size() * power_);
}

void Viewport::follow(Rect window, Vec2 place) {
  const Rect inner = window.inset(window.w * followed_margin, window.h * followed_margin);
  shift_ += glm::clamp(place, inner.at(0, 0), inner.at(1, 1)) - place;
}

void Viewport::zoom(float by, Vec2 from_centre, float most) {
  const float power = std::clamp(power_ * by, 1.F, std::max(most, 1.F));
  shift_ = from_centre + (shift_ - from_centre) * power / power_;
  power_ = power;
}

void Viewport::pinch(ui::Ui& ui, Rect window, float most) {
  const std::vector<ui::Finger>& fingers = ui.devices().fingers();
  const render::Canvas& canvas = ui.canvas();
  pinched_ = pinched_ && !fingers.empty();
  if (!ui.enabled || fingers.size() < 2 || !window.contains(canvas.from_pixels(fingers[0].pressed_at))) return;
  pinched_ = true;
  const std::array now{canvas.from_pixels(fingers[0].at), canvas.from_pixels(fingers[1].at)};
  const std::array before{canvas.from_pixels(fingers[0].at - fingers[0].moved_by),
                          canvas.from_pixels(fingers[1].at - fingers[1].moved_by)};
  const Vec2 middle_before = (before[0] + before[1]) / 2.F;
  const auto span = [](const std::array<Vec2, 2>& ends) { return std::max(glm::distance(ends[0], ends[1]), 1.F); };
  zoom(span(now) / span(before), middle_before - window.centre(), most);
  shift_ += (now[0] + now[1]) / 2.F - middle_before;
}

}  // namespace clew::arcade
