// The whole arcade behind one call that never blocks: `frame`.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "arcade/shell/frame_times.hpp"

namespace clew::arcade {

class App {
 public:
  /// Starts on the front screen. The platform's GL context must be current.
  explicit App(platform::Platform& platform, Hooks hooks = {});
  App(const App&) = delete;
  /// Suspends any run, and waits for the writes.
  ~App();

  Arcade& arcade() { return arcade_; }
  std::string_view screen_name() const { return stack_.back().screen->name(); }

  void frame();
  bool finished() const { return arcade_.quitting; }
  /// The next frame can wait until there is input, or about a second.
  bool resting() const;

 private:
  struct Place {
    std::unique_ptr<Screen> screen;
    /// Where the focus was when it was covered.
    uint64_t focus = 0;
  };

  void take_events(float dt);
  /// Whether one of the keys that work on every screen went down.
  bool pressed_own(ui::Control key) const;
  void make_moves();
  void tend_storage(float dt);
  void draw(Pixels size);

  Arcade arcade_;
  std::vector<Place> stack_;
  SceneScreen* scene_ = nullptr;
  FrameTimes frame_times_;
  Pixels size_{};
  double last_frame_;
  float screen_age_ = 0;
  float scene_age_ = 0;
  float since_input_ = 0;
  float since_retry_ = 0;
  bool was_guarded_ = false;
  bool has_focus_ = true;
  bool auditing_ = true;
};

}  // namespace clew::arcade
