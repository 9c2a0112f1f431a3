// The game that a bot plays behind the menus.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "stage/view/autoplay.hpp"

namespace clew::arcade {

class Preview {
 public:
  explicit Preview(Arcade& arcade) : arcade_(arcade) {}

  /// Fades over to `wanted` if another game is on.
  void update(const GameEntry& wanted, float dt);
  void draw() const;
  void drop() { autoplay_.reset(); }

 private:
  Arcade& arcade_;
  /// Never heard.
  audio::Mixer muted_;
  std::unique_ptr<stage::Autoplay> autoplay_;
  float light_ = 0;
  float age_ = 0;
  /// The menu shows for a frame before the first game is loaded.
  bool waited_ = false;
};

}  // namespace clew::arcade
