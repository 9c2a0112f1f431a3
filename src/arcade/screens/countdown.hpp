// Three, two, one, go: over a game that several people start together.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

class Countdown {
 public:
  /// Once a frame, with its sounds. `beats` are counted from the start, and are below zero before it.
  void draw(Arcade& arcade, float beats);

 private:
  int32_t count_ = 0;
};

}  // namespace clew::arcade
