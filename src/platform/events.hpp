// What the keyboard, mouse, gamepad, touch screen and window report.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "core/fields.hpp"

namespace clew::platform {

// Keys are named by their place on a US keyboard, and stand in USB order from `a` to `kp_dot`.
// clang-format off
CLEW_ENUM(Control,
          a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
          digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
          enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash, hash,
          semicolon, quote, grave, comma, dot, slash, caps_lock, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
          print, scroll_lock, pause, insert, home, page_up, del, end, page_down, right, left, down, up, num_lock,
          kp_divide, kp_times, kp_minus, kp_plus, kp_enter, kp_1, kp_2, kp_3, kp_4, kp_5, kp_6, kp_7, kp_8, kp_9, kp_0, kp_dot,
          left_control, left_shift, left_alt, left_meta, right_control, right_shift, right_alt, right_meta,
          mouse_left, mouse_middle, mouse_right,
          pad_a, pad_b, pad_x, pad_y, pad_back, pad_guide, pad_start, pad_left_click, pad_right_click,
          pad_left_bumper, pad_right_bumper, pad_up, pad_down, pad_left, pad_right,
          stick_left, stick_right, stick_up, stick_down, aim_left, aim_right, aim_up, aim_down,
          pad_left_trigger, pad_right_trigger)
// clang-format on

constexpr bool is_key(Control control) { return control < Control::mouse_left; }
constexpr bool is_pad(Control control) { return control >= Control::pad_a; }

/// From 0. A gamepad that is plugged in again gets its own back.
using PadSlot = int32_t;

/// A key or button goes to 1 or 0. A trigger, or one direction of a stick, goes anywhere between.
struct Moved {
  Control control;
  float value;
  /// Which gamepad, for one of theirs.
  PadSlot pad = 0;
};

/// In the drawable's pixels, which on HiDPI are not the window's points.
struct PointerMoved {
  float x, y;
  /// In the mouse's own counts.
  float by_x, by_y;
};

struct Touched {
  enum class Phase : uint8_t { down, moved, up };
  int64_t finger;
  Phase phase;
  float x, y;
};

/// In notches; positive is away from the player.
struct Scrolled {
  float by;
};

struct Typed {
  std::string text;
};

struct FileDropped {
  std::string name;
  std::string bytes;
  /// Why it could not be read, if it could not.
  std::string problem;
};

struct FocusChanged {
  bool has_focus;
};

/// The answer to `Platform::copy`, if the text is on the clipboard.
struct Copied {};

struct PadFound {
  PadSlot pad = 0;
};

struct PadLost {
  PadSlot pad = 0;
};

struct CloseAsked {};

using Event = std::variant<Moved, PointerMoved, Touched, Scrolled, Typed, FileDropped, FocusChanged, Copied, PadFound,
                           PadLost, CloseAsked>;

}  // namespace clew::platform
