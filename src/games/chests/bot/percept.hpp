// What a player sees on stepping into a block, with a glance down each passage.
#pragma once

#include "games/chests/rules/state.hpp"

namespace clew::chests {

/// All chests look alike.
enum class Look : uint8_t { floor, wall, chest, exit };

struct SeenBlock {
  Tile at;
  Look look;

  bool operator==(const SeenBlock&) const = default;
};

struct Percept {
  Tile from;
  /// Empty in a tick that shows nothing new.
  std::vector<SeenBlock> blocks;
  /// Whether a landmark stands at `from`.
  bool landmark = false;
};

Percept perceive(const State& state, bool landmark);

}  // namespace clew::chests
