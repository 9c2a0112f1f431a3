// Three, two, one, go: over a game that several people start together.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "stage/view/view_runner.hpp"

namespace clew::arcade {

class Countdown {
 public:
  /// Once a frame, with its sounds. `beats` are counted from the start, and are below zero before it.
  /// It stands small in a corner while `runner` shows cards to pick from.
  void draw(Arcade& arcade, const stage::ViewRunner& runner, float beats);

 private:
  int32_t count_ = 0;
};

}  // namespace clew::arcade
