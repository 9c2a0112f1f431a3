#include "stage/input/touch_pad.hpp"

#include "render/graphics.hpp"

namespace clew::stage {
namespace {

using sim::Button;

/// Views keep 220 units free in each bottom corner.
constexpr float steering_inset = 118;
constexpr float steering_radius = 96;
constexpr float knob_radius = 42;
/// How far a thumb goes for a full push.
constexpr float stick_travel = 62;
constexpr float stick_dead_zone = 0.16F;
constexpr float cross_dead_zone = 18;
constexpr float cross_reach = 230;
/// Another arm of the cross takes over only when the thumb is this many times further along it.
constexpr float cross_loyalty = 1.3F;
/// A thumb lingers longer than a finger on a key, so a turn repeats only after this. A sidestep, with a button held,
/// never waits.
constexpr float seconds_before_turns_repeat = 0.45F;
constexpr float degrees_per_unit = 0.26F;
constexpr float button_glow_rate = 28;

struct Seat {
  /// From the bottom right corner.
  Vec2 at;
  float radius;
};
constexpr Seat lone_seat{{-112, -112}, 76};
constexpr std::array<Seat, most_touch_buttons> shared_seats{{{{-76, -76}, 60}, {{-194, -62}, 46}, {{-62, -194}, 46}}};
/// A thumb that lands this far outside a button still presses it.
constexpr float button_slack = 26;

constexpr std::array<std::pair<Button, Vec2>, 4> cross_arms{
    {{Button::up, {0, -1}}, {Button::down, {0, 1}}, {Button::left, {-1, 0}}, {Button::right, {1, 0}}}};

Seat seat_of(const Profile& profile, size_t button) {
  return profile.touch.buttons.size() == 1 ? lone_seat : shared_seats[button];
}

/// Glass that the game shows through, and that lights up under a thumb.
void draw_glass(ui::Ui& ui, Rect rect, float radius, float glow) {
  const Colour dark = faded(shaded(ui.theme.panel, 0.7F), 0.5F);
  ui.canvas().fill(rect, glm::mix(dark, faded(ui.theme.accent, 0.7F), glow), radius);
  ui.canvas().frame(rect, glm::mix(faded(ui.theme.text, 0.45F), ui.theme.accent, glow), 3, radius);
}

void draw_arrow(ui::Ui& ui, Vec2 at, Vec2 way, float size, Colour colour) {
  const Vec2 side(-way.y, way.x);
  ui.canvas().stroke(std::array{at + (side - way / 2.F) * size, at + way / 2.F * size, at - (side + way / 2.F) * size},
                     colour, 0.42F * size);
}

}  // namespace

Vec2 TouchPad::rest() const { return screen_.at(0, 1) + Vec2(steering_inset, -steering_inset); }

Vec2 TouchPad::place_of(size_t button) const { return screen_.at(1, 1) + seat_of(profile_, button).at; }

bool TouchPad::is_taken(Role role) const {
  return std::ranges::any_of(grips_, [&](const auto& entry) { return entry.second.role == role; });
}

TouchPad::Grip TouchPad::grip_at(Vec2 at, bool just_pressed) const {
  const TouchLayout& layout = profile_.touch;
  std::optional<size_t> nearest;
  // Where a drag turns the view, one that starts beside a button is a drag.
  float least = layout.look ? 0 : button_slack;
  for (size_t button = 0; button < layout.buttons.size(); ++button) {
    const float outside = glm::distance(at, place_of(button)) - seat_of(profile_, button).radius;
    if (outside >= least || unused.has(layout.buttons[button])) continue;
    least = outside;
    nearest = button;
  }
  if (nearest) return just_pressed ? Grip{Role::button, *nearest} : Grip{};
  const bool steers = layout.steering == Steering::cross
                          ? glm::distance(at, rest()) < cross_reach
                          : layout.steering == Steering::stick && (!layout.look || at.x < screen_.w / 2);
  if (steers && !is_taken(Role::steering)) return {Role::steering};
  return {layout.look && !is_taken(Role::looking) ? Role::looking : Role::none};
}

void TouchPad::steer(Vec2 at, Thumbs& thumbs) {
  if (profile_.touch.steering == Steering::stick) {
    // The base trails after the thumb, so that turning back is always a short move.
    const float distance = glm::distance(at, base_);
    if (distance > stick_travel) base_ = at + (base_ - at) * (stick_travel / distance);
    push_ = (at - base_) / stick_travel;
    const float size = glm::length(push_);
    if (size > stick_dead_zone) thumbs.stick = push_ / size * progress(size, stick_dead_zone, 0.8F);
    return;
  }
  const std::optional<Button> before = std::exchange(arm_, std::nullopt);
  float furthest = cross_dead_zone;
  for (const auto& [button, way] : cross_arms) {
    const float along = glm::dot(at - rest(), way) * (button == before ? cross_loyalty : 1);
    if (along <= furthest) continue;
    furthest = along;
    arm_ = button;
  }
  if (!arm_ || arm_ == before) return;
  thumbs.pressed.set(*arm_);
  arm_seconds_ = 0;
}

Thumbs TouchPad::read(const ui::Devices& devices, Pixels screen, float dt) {
  const float unit = render::pixels_per_unit(screen);
  screen_ = {0, 0, screen.x / unit, screen.y / unit};
  const std::vector<ui::Finger>& fingers = devices.fingers();
  std::erase_if(grips_,
                [&](const auto& entry) { return std::ranges::count(fingers, entry.first, &ui::Finger::id) == 0; });

  Thumbs thumbs;
  for (const ui::Finger& finger : fingers) {
    if (!grips_.contains(finger.id)) {
      const Grip taken = grip_at(finger.pressed_at / unit, finger.pressed);
      grips_[finger.id] = taken;
      if (taken.role == Role::steering) base_ = finger.pressed_at / unit;
      if (taken.role == Role::button) thumbs.pressed.set(profile_.touch.buttons[taken.button]);
    }
    const Grip grip = grips_[finger.id];
    if (grip.role == Role::steering) steer(finger.at / unit, thumbs);
    if (grip.role == Role::looking) thumbs.look += finger.moved_by / unit * degrees_per_unit;
    if (grip.role == Role::button && !finger.released) thumbs.held.set(profile_.touch.buttons[grip.button]);
    if (finger.released) grips_.erase(finger.id);
  }
  if (!is_taken(Role::steering)) {
    arm_.reset();
    push_ = thumbs.stick = {};
  }
  const bool turns = (arm_ == Button::left || arm_ == Button::right) && !thumbs.held.any();
  if (arm_ && (!turns || arm_seconds_ >= seconds_before_turns_repeat)) thumbs.held.set(*arm_);
  arm_seconds_ += dt;
  for (const Button button : every<Button>) {
    float& glow = glows_[index_of(button)];
    glow = thumbs.pressed.has(button)
               ? 1
               : approach(glow, thumbs.held.has(button) || button == arm_ ? 1.F : 0.F, button_glow_rate, dt);
  }
  return thumbs;
}

void TouchPad::release() {
  grips_.clear();
  arm_.reset();
  push_ = {};
  glows_ = {};
}

void TouchPad::draw_stick(ui::Ui& ui) const {
  const bool held = is_taken(Role::steering);
  const Vec2 base = held ? base_ : rest();
  const render::Canvas::Saved saved = ui.canvas().save();
  ui.canvas().fade(held ? 1 : 0.7F);
  draw_glass(ui, Rect::around(base, Vec2(2 * steering_radius)), steering_radius, 0);
  for (const auto& [button, way] : cross_arms)
    draw_arrow(ui, base + way * (0.76F * steering_radius), way, 11, faded(ui.theme.text, 0.6F));
  const Vec2 knob = base + push_ * stick_travel;
  ui.canvas().disc(knob + Vec2(0, 4), knob_radius, rgb(0, 0.35F));
  const Colour face = held ? ui.theme.accent : ui.theme.quiet;
  ui.canvas().gradient(Rect::around(knob, Vec2(2 * knob_radius)), face, shaded(face, 0.7F), knob_radius);
}

void TouchPad::draw_cross(ui::Ui& ui) const {
  constexpr float arm_side = 72;
  for (const auto& [button, way] : cross_arms) {
    const Vec2 at = rest() + way * arm_side;
    const float glow = glows_[index_of(button)];
    draw_glass(ui, Rect::around(at, Vec2(arm_side - 4 * glow)), 22, glow);
    draw_arrow(ui, at, way, 16, faded(ui.theme.text, 0.9F));
  }
}

void TouchPad::draw(ui::Ui& ui, render::Art& art) const {
  if (screen_.w == 0) return;
  const TouchLayout& layout = profile_.touch;
  if (layout.steering == Steering::stick) draw_stick(ui);
  if (layout.steering == Steering::cross) draw_cross(ui);
  for (size_t index = 0; index < layout.buttons.size(); ++index) {
    const Button button = layout.buttons[index];
    if (unused.has(button)) continue;
    const float glow = glows_[index_of(button)];
    const float radius = seat_of(profile_, index).radius * (1 - 0.06F * glow);
    const Vec2 at = place_of(index);
    draw_glass(ui, Rect::around(at, Vec2(2 * radius)), radius, glow);
    const std::string icon = index < icons.size() ? icons[index] : "button_" + std::string(name_of(button));
    ui.canvas().icon(art.picture("games/" + profile_.game + "/icons#" + icon), at, 1.35F * radius);
    const Vec2 badge = at - Vec2(0.72F * radius);
    ui.canvas().disc(badge, 15, ui.theme.text);
    ui.canvas().text(letter_of(index), badge, {21, ui.theme.panel, render::Align::centre});
  }
}

}  // namespace clew::stage
