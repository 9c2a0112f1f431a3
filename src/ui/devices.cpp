#include "ui/devices.hpp"

#include <utility>

#include "core/overloaded.hpp"

namespace clew::ui {
namespace {

/// A stick presses at one point and lets go at a lower one, so that it cannot flutter between them.
constexpr float presses_above = 0.55F;
constexpr float releases_below = 0.4F;

Unit unit_of(const platform::Moved& moved) { return is_pad(moved.control) ? moved.pad : desk; }

}  // namespace

void Devices::update(std::span<const platform::Event> events, float dt) {
  guard_.pass(dt);
  drop_presses();
  typed_.clear();
  pointer_ = {.at = pointer_.at, .pressed_at = pointer_.pressed_at, .down = pointer_.down};
  mouse_motion_ = {};
  wheel_ = 0;
  std::erase_if(fingers_, [](const Finger& finger) { return finger.released; });
  for (Finger& finger : fingers_) finger = {finger.id, finger.at, finger.pressed_at, {}, false};

  for (const platform::Event& event : events) {
    if (!heeds(event)) continue;
    std::visit(Overloaded{[&](const platform::Moved& moved) { move(moved); },
                          [&](const platform::PointerMoved& moved) {
                            point({moved.x, moved.y});
                            mouse_motion_ += Vec2(moved.by_x, moved.by_y);
                          },
                          [&](const platform::Touched& touched) { touch(touched); },
                          [&](const platform::Scrolled& scrolled) { wheel_ += scrolled.by; },
                          [&](const platform::Typed& typed) { typed_ += typed.text; },
                          [&](const platform::FocusChanged& focus) {
                            if (!focus.has_focus) release_all();
                          },
                          [&](const platform::PadFound&) { unplugged_ = false; },
                          [&](const platform::PadLost&) {
                            release_all();
                            unplugged_ = only_.has_value();
                          },
                          [](const auto&) {}},
               event);
  }
}

void Devices::guard(Change change, float reach) {
  guard_.begin(change, reach);
  left_over_.set();
  pointer_.down = pointer_.pressed = pointer_.released = false;
  pointing_.reset();
  for (Finger& finger : fingers_) finger.pressed = false;
  if (change != Change::menu) drop_presses();
}

void Devices::listen_to(std::optional<Unit> unit) {
  if (std::exchange(only_, unit) == unit) return;
  release_all();
  unplugged_ = false;
  if (unit) last_used_ = unit == desk ? Device::keyboard : Device::pad;
}

bool Devices::heeds(const platform::Event& event) const {
  if (!only_) return true;
  return std::visit(
      Overloaded{[&](const platform::Moved& it) { return unit_of(it) == only_ || it.control == Control::escape; },
                 [&](const platform::PadFound& it) { return it.pad == only_; },
                 [&](const platform::PadLost& it) { return it.pad == only_; },
                 [](const platform::FocusChanged&) { return true; }, [&](const auto&) { return only_ == desk; }},
      event);
}

void Devices::drop_presses() {
  presses_.clear();
  units_pressed_.clear();
  shortcuts_.clear();
}

bool Devices::holds_modifier() const {
  using enum Control;
  return held(left_control) || held(right_control) || held(left_meta) || held(right_meta);
}

void Devices::move(const platform::Moved& moved) {
  const auto [control, value, pad] = moved;
  values_[index_of(control)] = value;
  if (!held(control) && value > presses_above) {
    pressed_when_[index_of(control)] = ++press_count_;
    last_used_ = is_pad(control) ? Device::pad : Device::keyboard;
    left_over_[index_of(control)] = !guard_.admits({control, pointer_.at});
    if (is_left_over(control)) return;
    presses_.push_back(control);
    units_pressed_.push_back(unit_of(moved));
    if (holds_modifier()) shortcuts_.push_back(control);
    if (control == Control::mouse_left) press_pointer(true);
  } else if (held(control) && value < releases_below) {
    pressed_when_[index_of(control)] = 0;
    if (control == Control::mouse_left && pointer_.down) press_pointer(false);
  }
}

void Devices::point(Vec2 at) {
  pointer_.moved_by += at - pointer_.at;
  pointer_.at = at;
}

void Devices::press_pointer(bool down) {
  pointer_.down = down;
  (down ? pointer_.pressed : pointer_.released) = true;
  if (down) pointer_.pressed_at = pointer_.at;
}

void Devices::touch(const platform::Touched& touched) {
  using Phase = platform::Touched::Phase;
  const Vec2 at(touched.x, touched.y);
  last_used_ = Device::touch;
  if (touched.phase == Phase::down) {
    fingers_.push_back({touched.finger, at, at, {}, guard_.admits({Control::mouse_left, at})});
    if (fingers_.back().pressed) pointing_ = touched.finger;
  }
  const auto finger =
      std::ranges::find_if(fingers_, [&](const Finger& it) { return it.id == touched.finger && !it.released; });
  if (finger == fingers_.end()) return;
  finger->moved_by += at - finger->at;
  finger->at = at;
  finger->released = touched.phase == Phase::up;
  if (pointing_ != touched.finger) return;
  if (touched.phase == Phase::down) pointer_.at = at;
  point(at);
  if (touched.phase != Phase::moved) press_pointer(touched.phase == Phase::down);
  if (touched.phase == Phase::up) pointing_.reset();
}

void Devices::release_all() {
  values_ = {};
  pressed_when_ = {};
  drop_presses();
  fingers_.clear();
  pointing_.reset();
  pointer_.down = false;
}

}  // namespace clew::ui
