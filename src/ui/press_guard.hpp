// The one rule that keeps a press meant for one screen off the next: when the screen changes, a press that only
// repeats one from just before is dropped. Keys, buttons, the mouse and fingers are alike to it.
#pragma once

#include <vector>

#include "platform/events.hpp"
#include "render/math.hpp"

namespace clew::ui {

/// What has come on the screen, which says how much is taken for a repeat.
enum class Change : uint8_t {
  /// A double click counts once. Keys all count, so that a player who knows the way can type ahead.
  menu,
  /// Something that was asked for, where a press has consequences: any double press counts once.
  choice,
  /// Something to be read: whatever is being drummed on counts again only after a gap.
  result,
  /// Something that nobody asked for: as `result`, and nothing counts until a person could have seen it.
  surprise,
};

struct Press {
  /// A finger is `mouse_left`.
  platform::Control control;
  /// Of the mouse or finger, in pixels.
  Vec2 at{};
};

class PressGuard {
 public:
  void pass(float seconds);
  /// Two clicks within `reach` pixels of each other are in one place.
  void begin(Change change, float reach);
  /// Takes note of a press, and tells whether it counts.
  bool admits(Press press);
  /// Whether some press might not count just now.
  bool is_up() const { return blind_for_ > 0 || !barred_.empty(); }

 private:
  struct Remembered {
    Press press;
    float age = 0;
  };

  bool waits_for_gap() const { return change_ >= Change::result; }
  bool repeats(Press press, Press before) const;
  void lift_old_bars();

  /// Oldest first.
  std::vector<Remembered> recent_;
  std::vector<Remembered> barred_;
  Change change_ = Change::menu;
  float reach_ = 0;
  float blind_for_ = 0;
};

}  // namespace clew::ui
