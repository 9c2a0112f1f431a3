// The short scene between a run's last tick and its end screen: the swim home, or the lantern going out.
#pragma once

#include "games/deep/rules/state.hpp"
#include "render/math.hpp"

namespace clew::deep {

class Finale {
 public:
  Finale(const Reef& reef, const State& last);

  void animate(float dt) { age_ += dt; }
  void finish() { age_ = std::max(age_, seconds()); }
  bool over() const { return age_ >= seconds(); }

  Vec2 fish() const;
  /// Each runs from 0 to 1: the eggs leaving the string for the anemone, and the lantern dying.
  float settled() const;
  float snuffed() const;
  /// Runs from 0 to 1 as the reef takes on the medal's colour.
  float dawn() const { return ease(progress(age_, swim_seconds_ + 0.4F, seconds())); }

 private:
  float seconds() const;

  bool alive_;
  std::vector<Vec2> way_;
  float swim_seconds_ = 0;
  float age_ = 0;
};

}  // namespace clew::deep
