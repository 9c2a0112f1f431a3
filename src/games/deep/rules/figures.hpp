// The kinds of figure that the tuning of every mode is made of.
#pragma once

#include "core/fields.hpp"
#include "core/ranged.hpp"

namespace clew::deep {

constexpr int32_t longest_wait = 600;

using Duration = Ranged<1, longest_wait>;
using Speed = RangedFixed<0.1_fx, 8_fx>;
using Share = RangedFixed<0.05_fx, 1_fx>;
using Reach = RangedFixed<1_fx, 8_fx>;

/// An announced rush in a straight line.
struct DashTuning {
  Reach notice;
  Duration wind_up_ticks;
  Speed speed;
  Duration ticks, rest_ticks;
  CLEW_FIELDS(notice, wind_up_ticks, speed, ticks, rest_ticks)
};

struct LurkerTuning {
  Speed speed;
  Duration pause_ticks;
  DashTuning dash;
  CLEW_FIELDS(speed, pause_ticks, dash)
};

}  // namespace clew::deep
