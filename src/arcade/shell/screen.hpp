// One screen of the arcade. They stand in a stack: the top one is drawn over the nearest scene at or below it.
#pragma once

#include <string_view>

namespace clew::arcade {

class Screen {
 public:
  virtual ~Screen() = default;

  /// For the trace.
  virtual std::string_view name() const = 0;
  /// It has come to the top, for the first time or again. It is guarded as a menu, unless it asks here for more.
  virtual void enter() {}
  /// Only while it is on top. It takes input as it draws.
  virtual void draw() = 0;
  /// Nothing on it moves, so frames can wait for input.
  virtual bool is_still() const { return false; }
  /// Nothing slow may be done behind it.
  virtual bool is_in_play() const { return false; }
  /// The display must stay on, though no key is touched.
  virtual bool keeps_awake() const { return false; }
  virtual bool captures_mouse() const { return false; }
};

/// A screen with a picture that fills the window.
class SceneScreen : public Screen {
 public:
  virtual void update(float dt, bool on_top) = 0;
  virtual void draw_scene(bool on_top) = 0;
  /// Another scene covers it. It must let go of its view, whose art may be freed.
  virtual void hide() = 0;
};

}  // namespace clew::arcade
