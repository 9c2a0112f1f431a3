// Turns a person's keys, pad, mouse and thumbs into the rules' inputs.
#pragma once

#include <array>

#include "sim/input.hpp"
#include "stage/view/profile.hpp"

namespace clew::stage {

struct Handling {
  Bindings bindings;
  /// 1 as designed.
  float sensitivity = 1;
  bool inverted = false;
  /// A press switches a held action on or off.
  bool toggles = false;
  /// The picture is shown left for right.
  bool mirrored = false;
  bool has_mouse = true;
};

/// What fingers did with a game's touch controls in one frame.
struct Thumbs {
  sim::Buttons held;
  sim::Buttons pressed;
  Vec2 stick{};
  /// In degrees, rightwards and downwards.
  Vec2 look{};
};

class Controls {
 public:
  explicit Controls(const Profile& profile) : profile_(profile) {}

  Handling handling;

  /// Once a frame, while the game is running. Of what is left over from another screen, only directions count.
  void read(const ui::Devices& devices, float dt, const Thumbs& thumbs = {});
  /// Forgets the presses and the turning that no tick has had.
  void release();

  bool pressed(const ui::Devices& devices, Action action) const;
  /// Radians clockwise and up, not yet taken.
  Vec2 pending_look() const { return look_ * degree; }

  /// For the next tick. A press shorter than a tick still shows in one.
  sim::Input take();

 private:
  struct Held {
    /// As `Devices::pressed_when`.
    uint32_t since = 0;
    /// Presses that no tick has had yet.
    int unseen = 0;
    bool toggled = false;
    bool given = false;
  };

  Vec2 analog(const ui::Devices& devices, Action left, Action right, Action up, Action down, bool sticks) const;
  bool is_toggle(Action action) const;

  const Profile& profile_;
  std::array<Held, names_of<sim::Button>.size()> buttons_{};
  Vec2 stick_{};
  /// In degrees.
  Vec2 look_{};
};

}  // namespace clew::stage
