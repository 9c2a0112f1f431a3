// What The Hunt adds to the state of a run.
#pragma once

#include <vector>

#include "core/point.hpp"
#include "core/ticks.hpp"
#include "sim/input.hpp"

namespace clew::deep {

constexpr std::string_view hunt_mode = "hunt";

/// Each half has the first three. Nothing moves but in `playing`.
CLEW_ENUM(HuntPhase, ready, playing, result, over)

/// A stir in the water, where the fish was.
struct Trace {
  Point at;
  Ticks age = 0;
  /// The fish's string then: a longer one is felt from farther off.
  int32_t eggs = 0;
  /// From an egg, a hit or a flare. It is felt across the whole reef.
  bool splash = false;
  CLEW_FIELDS(at, age, eggs, splash)
};

/// What one seat has done: the first two as the fish, and the rest as the angler.
struct Feats {
  int32_t eggs_home = 0;
  int32_t longest_string = 0;
  int32_t bites = 0;
  int32_t ambushes = 0;
  int32_t swallowed = 0;
  CLEW_FIELDS(eggs_home, longest_string, bites, ambushes, swallowed)
};

struct Hunt {
  /// The seat that is the fish: 0 in the first half, and 1 in the second.
  sim::Seat fish = 0;
  HuntPhase phase = HuntPhase::ready;
  /// Until the phase ends.
  Ticks clock = 0;
  sim::BySeat<Feats> feats;
  /// Oldest first.
  std::vector<Trace> wake;
  Point last_trace;
  Ticks flare_rest = 0;
  /// How long the angler has been left to drift.
  Ticks still = 0;
  /// Where the angler last steered, one block long.
  Point facing{0_fx, 1_fx};
  /// Whether its latest lunge was from lying still.
  bool sprung = false;
  CLEW_FIELDS(fish, phase, clock, feats, wake, last_trace, flare_rest, still, facing, sprung)

  sim::Seat angler() const { return sim::other_seat(fish); }
  int32_t half() const { return fish + 1; }
};

}  // namespace clew::deep
