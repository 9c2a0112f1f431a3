#include "stage/input/controls.hpp"

namespace clew::stage {
namespace {

using sim::Button;
using ui::Control;

constexpr float dead_zone = 0.2F;
constexpr float degrees_per_count = 0.11F;
constexpr Vec2 degrees_per_second{170, 100};
constexpr float most_degrees_a_tick = 170;
/// The rules are given whole steps, which pack into a link. The picture also shows what is left over, and stays smooth.
constexpr Vec2 look_step_degrees{0.25F, 0.5F};

bool is_stick(Control control) { return control >= Control::stick_left && control <= Control::aim_down; }

sim::Input left_for_right(const sim::Input& input) {
  sim::Input turned = input;
  turned.buttons.set(Button::left, input.buttons.has(Button::right));
  turned.buttons.set(Button::right, input.buttons.has(Button::left));
  turned.stick_x = static_cast<int8_t>(-input.stick_x);
  turned.look_x = {-input.look_x.raw};
  return turned;
}

}  // namespace

bool Controls::pressed(const ui::Devices& devices, Action action) const {
  return std::ranges::any_of(handling.bindings[index_of(action)],
                             [&](Control control) { return devices.pressed(control); });
}

bool Controls::is_toggle(Action action) const {
  return handling.toggles && std::ranges::find(profile_.holds, action) != profile_.holds.end();
}

Vec2 Controls::analog(const ui::Devices& devices, Action left, Action right, Action up, Action down,
                      bool sticks) const {
  const auto amount = [&](Action action) {
    float most = 0;
    for (const Control control : handling.bindings[index_of(action)]) {
      if (is_stick(control) == sticks) most = std::max(most, devices.value(control));
    }
    return most;
  };
  const Vec2 push(amount(right) - amount(left), amount(down) - amount(up));
  const float size = glm::length(push);
  return size > dead_zone ? push / size * progress(size, dead_zone, 0.95F) : Vec2(0);
}

void Controls::read(const ui::Devices& devices, float dt, const Thumbs& thumbs) {
  using enum Action;
  stick_ = thumbs.stick != Vec2(0) ? thumbs.stick : analog(devices, left, right, up, down, true);
  const bool free_stick = profile_.movement == Movement::stick;
  for (const Button button : every<Button>) {
    const auto action = static_cast<Action>(button);
    const bool is_direction = button <= Button::right;
    // On a grid a stick means the one direction that it points nearest to.
    const bool along_stick = (std::abs(stick_.x) > std::abs(stick_.y)) == (button >= Button::left);
    Held& held = buttons_[index_of(button)];
    held.since = thumbs.held.has(button) ? 1 : 0;
    held.unseen += thumbs.pressed.has(button) ? 1 : 0;
    for (const Control control : handling.bindings[index_of(action)]) {
      if (is_direction && is_stick(control) && (free_stick || !along_stick)) continue;
      if (is_direction || !devices.is_left_over(control))
        held.since = std::max(held.since, devices.pressed_when(control));
      held.unseen += static_cast<int>(std::ranges::count(devices.presses(), control));
    }
    if (is_toggle(action) && std::exchange(held.unseen, 0) % 2 != 0) held.toggled = !held.toggled;
    held.unseen = std::min(held.unseen, 2);
  }
  if (!free_stick) stick_ = {};

  const Vec2 aim = analog(devices, look_left, look_right, look_up, look_down, true);
  Vec2 turn = (aim * glm::length(aim) + analog(devices, look_left, look_right, look_up, look_down, false)) *
              degrees_per_second * dt;
  if (profile_.mouse_look && handling.has_mouse) turn += devices.mouse_motion() * degrees_per_count;
  look_ += (turn + thumbs.look) * handling.sensitivity * Vec2(1, handling.inverted ? 1 : -1);
}

void Controls::release() {
  for (Held& held : buttons_) held = {.toggled = held.toggled};
  stick_ = look_ = {};
}

sim::Input Controls::take() {
  sim::Input input;
  if (profile_.movement == Movement::choices) return input;
  const auto lateness = [&](Button button) {
    const Held& held = buttons_[index_of(button)];
    return held.unseen > 0 && held.since == 0 ? UINT32_MAX : held.since;
  };
  for (const Button button : every<Button>) {
    const bool outdone =
        button <= Button::right && lateness(static_cast<Button>(index_of(button) ^ 1)) > lateness(button);
    input.buttons.set(button, lateness(button) != 0 && !outdone);
  }
  for (const Button button : every<Button>) {
    Held& held = buttons_[index_of(button)];
    if (is_toggle(static_cast<Action>(button))) {
      input.buttons.set(button, held.toggled);
    } else if (held.unseen > 0 && held.given) {
      // A second press needs a tick of release before it, or the rules would see one long one.
      input.buttons.set(button, false);
    } else {
      held.unseen = std::max(held.unseen - 1, 0);
    }
    held.given = input.buttons.has(button);
  }
  const Pixels stick(glm::round(stick_ * float{sim::full_stick}));
  input.stick_x = static_cast<int8_t>(stick.x);
  input.stick_y = static_cast<int8_t>(stick.y);
  const Vec2 steps = glm::trunc(glm::clamp(look_, -most_degrees_a_tick, most_degrees_a_tick) / look_step_degrees);
  const Pixels look(steps * look_step_degrees * float{Angle::degree});
  input.look_x = {look.x};
  input.look_y = {look.y};
  look_ -= Vec2(look) / float{Angle::degree};
  return handling.mirrored ? left_for_right(input) : input;
}

}  // namespace clew::stage
