// The people at this screen: turns what their keys, pads and thumbs do into their seats' inputs.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "stage/input/controls.hpp"
#include "stage/input/touch_pad.hpp"
#include "stage/view/view_runner.hpp"

namespace clew::arcade {

class Hands {
 public:
  /// One person has every device, and each of two has the one that they joined with.
  Hands(Arcade& arcade, const sim::Setup& setup, const std::vector<sim::Seat>& seats);
  Hands(const Hands&) = delete;
  ~Hands();

  /// Each time that play goes on, since the settings and the seats may have changed.
  void take_up();
  /// Drops what was meant for an earlier screen.
  void guard(ui::Change change);
  /// Once a frame: skips what holds the game, or reads the devices.
  void read(stage::ViewRunner& runner, const sim::Game& game, float dt);
  /// For the next tick.
  sim::Inputs take(stage::ViewRunner& runner, const sim::Game& game);
  /// After the game has been stepped: guards whatever the picture has newly put up.
  void notice_changes(const stage::ViewRunner& runner);
  /// For a runner that has just been made.
  void meet(const stage::ViewRunner& runner);

  bool pressed(stage::Action action) const;
  /// Esc counts unless the view has a use for it.
  bool wants_pause(const stage::ViewRunner& runner) const;
  /// Whether one of two has no device: they have not joined, or their gamepad has dropped out.
  bool lacks_device() const;
  bool has_mouse_look() const;
  /// The touch controls, and the pause button. True if that is pressed.
  bool draw(const stage::ViewRunner& runner, bool mouse_is_captured);

 private:
  struct Person {
    sim::Seat seat;
    stage::Controls controls;
    ui::Devices& devices;
  };

  bool are_two() const { return people_.size() > 1; }
  /// The turning that the rules have not yet been given, of whoever steers the first picture.
  Vec2 look(const sim::Game& game) const;

  Arcade& arcade_;
  const GameEntry& entry_;
  std::string mode_;
  std::vector<Person> people_;
  stage::TouchPad touch_pad_;
  float since_pointed_;
  int32_t scenes_seen_ = 0;
  bool was_held_ = false;
  bool was_offering_ = false;
};

}  // namespace clew::arcade
