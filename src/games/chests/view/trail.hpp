// Where the player has walked on this level.
#pragma once

#include <vector>

#include "games/chests/rules/state.hpp"
#include "render/math.hpp"
#include "sim/input_log.hpp"

namespace clew::chests {

class Trail {
 public:
  /// `inputs`, if there are any, lead to `state` at `tick`. They are played again only if the trail is asked for.
  Trail(const State& state, const sim::InputLog* inputs, Ticks tick);

  void follow(const State& state);
  /// Oldest first, about half a block apart.
  std::vector<Vec2> places(const Config& config) const;

 private:
  int32_t level_;
  sim::InputLog unseen_;
  std::vector<Vec2> places_;
};

}  // namespace clew::chests
