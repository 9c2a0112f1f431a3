// The interface's one moving part: which thing has the focus, whether keys, a pad or a pointer put it there.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "audio/mixer.hpp"
#include "render/canvas/canvas.hpp"
#include "ui/devices.hpp"

namespace clew::ui {

class Transcript;

struct Theme {
  Colour panel = rgb(0x161a2b);
  Colour accent = rgb(0xffc857);
  Colour text = rgb(0xf7f3ea);
  Colour quiet = rgb(0xb9bdd0);
  Colour danger = rgb(0xff7a70);
  render::Typeface heading = render::Typeface::round;

  render::TextStyle body(float size = 22) const { return {size, text}; }
  render::TextStyle note(float size = 19) const { return {size, quiet}; }
  render::TextStyle title(float size) const { return {size, accent, render::Align::left, heading}; }
};

enum class Command : uint8_t { up, down, left, right, confirm, back };

struct Hotspot {
  bool focused = false;
  /// Clicked, tapped or confirmed in this frame.
  bool chosen = false;
  /// The pointer went down on it, and is still down.
  bool held = false;
  /// Eases to 1 while it has the focus.
  float glow = 0;
};

/// Widgets are drawn and asked in one call, each frame. An id names the same widget from one frame to the next.
class Ui {
 public:
  /// Undoes `zoom` when it ends.
  struct Zoomed {
    render::Canvas::Saved saved;
    Rect screen;
  };

  Ui(render::Canvas& canvas, audio::Mixer& mixer, Devices& devices);

  Theme theme;
  /// The player's text size: 1 to 2.
  float text_scale = 1;
  /// While false, widgets are drawn but take no input, as under another screen or in a replay.
  bool enabled = true;
  /// Whose buttons are named, where two people play.
  std::optional<int32_t> seat;
  /// What the player would press for an action or command, by its name. Empty for a name that is none.
  std::function<std::string(std::string_view)> key_label;
  /// If a control that is bound to the action of that name went down in this frame, its place among the presses.
  std::function<std::optional<size_t>(std::string_view)> action_pressed;
  /// While a frame is drawn, takes it down for a screen reader. Null where none could be listening.
  Transcript* transcript = nullptr;

  void begin_frame(float dt);
  /// For another screen, whose focus is the `focus_token` that it was left with, or else its first widget.
  void reset(uint64_t focus = 0);
  /// What is on the screen has changed, so presses that were meant for what was there before are dropped.
  void guard(Change change);
  uint64_t focus_token() const { return focus_; }

  render::Canvas& canvas() const { return canvas_; }
  const Devices& devices() const { return devices_; }
  float dt() const { return dt_; }
  float time() const { return time_; }
  void sound(std::string_view name) const { mixer_.play(name); }

  /// Scales the canvas by the player's text size, and gives the screen that is left: at least 360 units each way.
  Zoomed zoom() const;

  /// Anything that can be focused and chosen. With `sideways`, left and right go to it and do not move the focus.
  Hotspot hotspot(std::string_view id, Rect rect, bool sideways = false);
  void focus(std::string_view id);
  /// The focus is where the pointer has put it, but goes back to `id` with the next key or button.
  void lend_focus(std::string_view id);
  /// Gives it the focus, and scrolls to it once it has been drawn.
  void reveal(std::string_view id);
  void reveal_token(uint64_t token);
  bool has_focus(std::string_view id) const;
  /// Whether menus use it, so that no binding may give it another job in one.
  bool is_menu_control(Control control) const;
  /// True once for this frame's command.
  bool take(Command command);
  /// Whether the key or button went down in this frame, while input is enabled and no text is being typed.
  bool pressed(Control control) const { return enabled && !was_typing_ && devices_.pressed(control); }

  /// In the canvas's present units.
  Vec2 pointer() const { return canvas_.from_pixels(devices_.pointer().at); }
  /// Whether the pointer has moved too far since it went down for a release to be a click.
  bool dragging() const;
  /// Where the focus is, in pixels, if a key or a pad has just moved it.
  std::optional<Rect> focus_moved_to() const { return focus_moved_to_; }

  /// A text field calls this in each frame, so that letters type and do not steer.
  void keep_typing() { typing_ = true; }
  bool typing() const { return typing_; }

 private:
  struct Target {
    uint64_t id;
    Rect pixels;
    bool sideways;
  };

  std::optional<Command> command_for(Control control) const;
  void read_commands();
  void move_focus(Command way);

  render::Canvas& canvas_;
  audio::Mixer& mixer_;
  Devices& devices_;
  float dt_ = 0;
  float time_ = 0;
  std::vector<Target> targets_;
  std::map<uint64_t, float> glows_;
  uint64_t focus_ = 0;
  uint64_t pointed_ = 0;
  uint64_t lender_ = 0;
  std::optional<Rect> focus_moved_to_;
  /// One command is done in a frame, so that quick presses reach the screens that they were meant for.
  std::deque<Command> waiting_;
  std::optional<Command> command_;
  std::optional<Control> repeating_;
  float until_repeat_ = 0;
  /// A new screen has had no frame in which to say where its targets are, so a move must wait.
  bool unseen_ = false;
  /// In the last frame, perhaps to a widget that is first drawn in this one.
  bool focus_was_given_ = false;
  bool revealing_ = false;
  bool typing_ = false;
  bool was_typing_ = false;
};

}  // namespace clew::ui
