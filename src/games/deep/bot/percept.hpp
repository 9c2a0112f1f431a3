// What a player can make out on the screen at one moment.
#pragma once

#include <vector>

#include "games/deep/rules/state.hpp"

namespace clew::deep {

struct SeenBlock {
  Tile tile;
  maze::Block block;
  Trap trap;
};

/// A faint light through rock: an egg, a turtle's eggs or a lure.
struct Glow {
  Point at;
  bool pulses = false;
};

struct Percept {
  /// Where the fish was. Nothing in an empty percept.
  std::optional<Point> from;
  /// Whether ink hid the faint glows.
  bool blinded = false;
  /// How far glows show.
  Fixed glow_reach;
  Awareness alarm = Awareness::unaware;
  /// Filled only when `with_blocks` is asked for.
  std::vector<SeenBlock> blocks;
  std::vector<Glow> glows;
  /// With only what shows of each: no dens, patrols, goals or timers.
  std::vector<Creature> creatures;
};

/// What is lit and on the screen, or with `all_seeing` the whole state.
Percept perceive(const Config& config, const State& state, bool with_blocks, bool all_seeing);

}  // namespace clew::deep
