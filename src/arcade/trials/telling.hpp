// What the Thread is told on: assets/thread.toml, and the colours of the vase.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "content/toml.hpp"
#include "core/codec.hpp"

namespace clew::arcade {

inline const Colour terracotta = rgb(0xdd8446);
inline const Colour glaze = rgb(0x1d1210);
inline const Colour wool = rgb(0xe5403a);

struct Telling {
  /// The game that has the scenes, and whose theme the Thread's screens wear.
  std::string teller;
  std::vector<std::string> scripts;
  std::string sounds;
  std::string music;
  std::string border;
  std::string trim;
  CLEW_FIELDS(teller, scripts, sounds, music, border, trim)

  static Telling load() { return decoded_in_full<Telling>(content::toml_asset("thread.toml")); }
};

/// The screens of the Thread and of the day's thread stand on the bare clay, and runs come back to them.
class VaseScreen : public SceneScreen {
 public:
  explicit VaseScreen(Arcade& arcade) : arcade_(arcade), teller_(arcade.entry(Telling::load().teller)) {
    arcade.home = this;
  }
  VaseScreen(const VaseScreen&) = delete;
  ~VaseScreen() override {
    if (arcade_.home == this) arcade_.home = nullptr;
  }

  void hide() override {}
  void update(float /*dt*/, bool /*on_top*/) override {
    arcade_.feature(teller_);
    arcade_.frontend.mixer.play_music("music/arcade.music");
  }
  void draw_scene(bool /*on_top*/) override {
    render::Canvas& canvas = arcade_.ui.canvas();
    canvas.gradient(canvas.bounds(), shaded(terracotta, 0.9F), shaded(terracotta, 0.55F));
  }

 protected:
  Arcade& arcade_;

 private:
  const GameEntry& teller_;
};

}  // namespace clew::arcade
