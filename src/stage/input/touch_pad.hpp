// A game's controls on a touch screen, laid out as its profile asks: what the fingers do with them, and how they look.
#pragma once

#include <map>

#include "render/art.hpp"
#include "stage/input/controls.hpp"

namespace clew::stage {

class TouchPad {
 public:
  explicit TouchPad(const Profile& profile) : profile_(profile) {}

  /// Once a frame, while the game is running. `screen` is in pixels.
  Thumbs read(const ui::Devices& devices, Pixels screen, float dt);
  /// Lets go of everything. A finger that is still down may go on to steer, but presses no button.
  void release();

  void draw(ui::Ui& ui, render::Art& art) const;

  /// Those that are left out just now, since they would do nothing.
  sim::Buttons unused;
  /// In place of the usual icons of the buttons, for a seat whose buttons do other things.
  std::vector<std::string> icons;

  /// What prompts call the button with that index in the profile.
  static std::string letter_of(size_t button) { return {static_cast<char>('A' + button)}; }

 private:
  enum class Role : uint8_t { none, steering, looking, button };

  struct Grip {
    Role role = Role::none;
    size_t button = 0;
  };

  Vec2 rest() const;
  Vec2 place_of(size_t button) const;
  Grip grip_at(Vec2 at, bool just_pressed) const;
  bool is_taken(Role role) const;
  void steer(Vec2 at, Thumbs& thumbs);
  void draw_stick(ui::Ui& ui) const;
  void draw_cross(ui::Ui& ui) const;

  const Profile& profile_;
  /// By finger. All that follows is in the canvas's units.
  std::map<int64_t, Grip> grips_;
  Rect screen_;
  Vec2 base_{};
  Vec2 push_{};
  /// The arm of the cross that is held.
  std::optional<sim::Button> arm_;
  float arm_seconds_ = 0;
  /// Each eases to 1 while its button is held.
  std::array<float, names_of<sim::Button>.size()> glows_{};
};

}  // namespace clew::stage
