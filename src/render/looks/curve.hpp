// A number that follows another: along a slope, through keys with easing, or as a wave.
#pragma once

#include "render/looks/looks.hpp"

namespace clew::render {

/// How a key is reached. With `arch` the curve goes there and comes back.
CLEW_ENUM(Easing, straight, smooth, in, out, overshoot, arch)

class Curve {
 public:
  Curve() = default;
  /// From `from` at 0 to `to` at 1, and on beyond both.
  Curve(float from, float to) : base_(from), slope_(to - from) {}

  /// Things on different channels waver each in their own way.
  float operator()(float at, uint32_t channel = 0) const { return straight_ ? base_ + slope_ * at : bent(at, channel); }
  /// Somewhere from 0 to 1 along it.
  float pick(Random& random) const { return (*this)(uniform(random)); }

  friend void read_look(const LookValue& from, Curve& curve);

 private:
  struct Key {
    float at = 0;
    float value = 0;
    Easing easing = Easing::straight;
  };

  float bent(float at, uint32_t channel) const;

  bool straight_ = true;
  std::vector<Key> keys_;
  float base_ = 0, slope_ = 0, swing_ = 0, waver_ = 0, rate_ = 1, lag_ = 0;
};

}  // namespace clew::render
