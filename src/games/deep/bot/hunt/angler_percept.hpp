// What the angler's player can make out on the screen at one moment.
#pragma once

#include "games/deep/bot/percept.hpp"

namespace clew::deep {

struct SeenFish {
  Point at, velocity;
};

struct AnglerPercept {
  /// Where the angler was. Nothing in an empty percept.
  std::optional<Point> from;
  /// Filled only when `with_blocks` is asked for.
  std::vector<SeenBlock> blocks;
  std::vector<Tile> eggs;
  std::optional<SeenFish> fish;
  std::optional<Trace> trace;
  /// On the board: the eggs that the fish has brought home and those that the angler has swallowed.
  int32_t eggs_gone = 0;
};

/// With `all_seeing`, the whole reef and a fresh trace wherever the fish is.
AnglerPercept perceive_as_angler(const Config& config, const State& state, bool with_blocks, bool all_seeing);

}  // namespace clew::deep
