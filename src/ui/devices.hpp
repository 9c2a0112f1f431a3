// The state of the keyboard, mouse, gamepad and touch screen, and what changed in this frame.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "platform/events.hpp"
#include "render/math.hpp"
#include "ui/press_guard.hpp"

namespace clew::ui {

using platform::Control;

enum class Device : uint8_t { keyboard, pad, touch };

/// One gamepad's slot, or `desk`: the keyboard, the mouse and the touch screen.
using Unit = int32_t;
constexpr Unit desk = -1;

/// The mouse, or the finger that came down last. In pixels.
struct Pointer {
  Vec2 at{-1};
  Vec2 pressed_at{-1};
  Vec2 moved_by{};
  bool down = false;
  bool pressed = false;
  bool released = false;
};

struct Finger {
  int64_t id;
  Vec2 at;
  Vec2 pressed_at;
  Vec2 moved_by{};
  /// It came down in this frame, and that counts as a press.
  bool pressed = true;
  /// It is gone in the next frame.
  bool released = false;
};

class Devices {
 public:
  /// Forgets the last frame's changes, and takes this one's. Losing the focus or a pad lets go of everything.
  void update(std::span<const platform::Event> events, float dt = 0);
  /// The screen has changed. What is held now is left over from the last, and the `PressGuard` sifts what follows.
  void guard(Change change, float reach);
  bool is_guarded() const { return guard_.is_up(); }
  /// Heeds one unit alone, and Esc; or, given nothing, all.
  void listen_to(std::optional<Unit> unit);
  /// Whether it listens to a gamepad that has dropped out.
  bool is_unplugged() const { return unplugged_; }

  float value(Control control) const { return values_[index_of(control)]; }
  bool held(Control control) const { return pressed_when_[index_of(control)] != 0; }
  /// Larger for a later press; 0 while it is not held.
  uint32_t pressed_when(Control control) const { return pressed_when_[index_of(control)]; }
  /// It is held, but by a press that was meant for an earlier screen.
  bool is_left_over(Control control) const { return left_over_[index_of(control)]; }
  /// In this frame, in order, even if already let go again.
  const std::vector<Control>& presses() const { return presses_; }
  /// Of each of those.
  const std::vector<Unit>& units_pressed() const { return units_pressed_; }
  bool pressed(Control control) const { return std::ranges::find(presses_, control) != presses_.end(); }
  /// Whether Ctrl or Command was held at the moment of the press.
  bool shortcut(Control key) const { return std::ranges::find(shortcuts_, key) != shortcuts_.end(); }

  const Pointer& pointer() const { return pointer_; }
  const std::vector<Finger>& fingers() const { return fingers_; }
  /// In the mouse's own counts.
  Vec2 mouse_motion() const { return mouse_motion_; }
  float wheel() const { return wheel_; }
  const std::string& typed() const { return typed_; }
  Device last_used() const { return last_used_; }

 private:
  bool holds_modifier() const;
  bool heeds(const platform::Event& event) const;
  void move(const platform::Moved& moved);
  void drop_presses();
  void touch(const platform::Touched& touched);
  void point(Vec2 at);
  void press_pointer(bool down);
  void release_all();

  std::array<float, names_of<Control>.size()> values_{};
  std::array<uint32_t, names_of<Control>.size()> pressed_when_{};
  std::bitset<names_of<Control>.size()> left_over_;
  uint32_t press_count_ = 0;
  PressGuard guard_;
  std::vector<Control> presses_;
  std::vector<Unit> units_pressed_;
  std::vector<Control> shortcuts_;
  std::optional<Unit> only_;
  bool unplugged_ = false;
  Pointer pointer_;
  std::vector<Finger> fingers_;
  /// The finger that is the pointer.
  std::optional<int64_t> pointing_;
  Vec2 mouse_motion_{};
  float wheel_ = 0;
  std::string typed_;
  Device last_used_ = Device::keyboard;
};

}  // namespace clew::ui
