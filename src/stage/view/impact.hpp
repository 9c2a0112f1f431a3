// What makes a hit felt: a shake, a moment's freeze and a flash, each as far as the player's settings allow.
#pragma once

#include "stage/view/view.hpp"

namespace clew::stage {

class Impact {
 public:
  static constexpr float usual_shake_seconds = 0.12F;

  explicit Impact(const Comfort& comfort) : comfort_(comfort) {}

  /// `strength` is about 1 for a hard hit.
  void shake(float strength, float seconds = usual_shake_seconds);
  void freeze(float seconds = 0.07F) { frozen_ = std::max(frozen_, seconds); }
  /// At the screen's edges. One that would make more than three a second is dropped.
  void flash(Colour colour);

  /// Gives the time that the picture should move on by: none while it is frozen.
  float animate(float dt);
  /// Up to about 1 each way.
  Vec2 offset() const;
  void draw(render::Canvas& canvas) const;

 private:
  const Comfort& comfort_;
  float time_ = 0;
  float strength_ = 0;
  float shake_seconds_ = 1;
  float shaken_for_ = 1;
  float frozen_ = 0;
  Colour flash_{0};
  float since_flash_ = 1;
};

/// Colours a band `depth` units deep round the edge of the screen, fading inwards.
void draw_vignette(render::Canvas& canvas, Colour colour, float depth);

}  // namespace clew::stage
