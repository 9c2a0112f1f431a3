// What Sisters adds to a run: Phaedra, the admirers who take her for Ariadne, and who has done what.
#pragma once

#include <array>

#include "core/ticks.hpp"
#include "sim/input.hpp"

namespace clew::guard::sisters {

constexpr sim::Seat minotaur_seat = 0;
constexpr sim::Seat phaedra_seat = 1;

constexpr Ticks call_ticks = 40;
constexpr Ticks skip_ticks = 16;

CLEW_ENUM(Gait, free, skipping, snared)

struct Phaedra {
  Point position;
  Point facing{0_fx, 1_fx};
  Gait gait = Gait::free;
  /// What is left of any gait but `free`.
  Ticks busy = 0;
  /// What is left of her call.
  Ticks call = 0;
  Ticks call_wait = 0;
  Ticks skip_wait = 0;
  bool veiled = false;
  /// The bunches in her basket.
  int32_t carried = 0;
  sim::Buttons held;
  /// How much longer a press that came too early is kept.
  Ticks call_kept = 0;
  Ticks skip_kept = 0;
  CLEW_FIELDS(position, facing, gait, busy, call, call_wait, skip_wait, veiled, carried, held, call_kept, skip_kept)
};

/// An admirer has this from when he first takes her for Ariadne.
struct Lure {
  bool following = false;
  /// How much longer he can be fooled. At zero he has seen through her for good.
  Ticks belief = 0;
  CLEW_FIELDS(following, belief)
};

/// Over the whole run. An admirer counts for Phaedra if he was following her when he was scared, and else for her
/// brother.
struct Deeds {
  sim::BySeat<int32_t> scared{};
  sim::BySeat<int32_t> points{};
  /// The bunches that reached Ariadne.
  int32_t served = 0;
  int32_t longest_train = 0;
  int32_t roars = 0;
  int32_t calls = 0;
  CLEW_FIELDS(scared, points, served, longest_train, roars, calls)
};

struct Sisters {
  Phaedra phaedra;
  Deeds deeds;
  CLEW_FIELDS(phaedra, deeds)
};

}  // namespace clew::guard::sisters
