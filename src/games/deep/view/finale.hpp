// The scene between a run's last tick and its end screen: the eggs go home and hatch, with the fish or without it.
#pragma once

#include "games/deep/rules/state.hpp"
#include "render/math.hpp"

namespace clew::deep {

class Finale {
 public:
  Finale(const Reef& reef, const State& last);

  void animate(float dt) { age_ += dt; }
  void finish() { age_ = std::max(age_, seconds_); }
  bool over() const { return age_ >= seconds_; }

  /// Where the head of the string is, which the picture follows.
  Vec2 leader() const;
  Vec2 fish() const { return alive_ ? leader() : way_.front(); }
  bool has_set_off() const { return goes_home() && age_ >= sets_off_; }
  bool is_home() const { return goes_home() && age_ >= arrives_; }
  /// Each runs from 0 to 1: the lantern dying, and the reef taking on the colour of the result.
  float snuffed() const;
  float dawn() const { return ease(progress(age_, arrives_, seconds_)); }

 private:
  bool goes_home() const { return way_.size() > 1; }

  bool alive_;
  std::vector<Vec2> way_;
  float sets_off_;
  float arrives_ = 0;
  float seconds_;
  float age_ = 0;
};

}  // namespace clew::deep
