// Times a game's picture, from a replay.
#pragma once

#include "catalog/setups.hpp"
#include "render/math.hpp"
#include "render/quality.hpp"
#include "sim/replay.hpp"

namespace clew::cli {

struct FrameTrial {
  Pixels size;
  render::Quality quality;
  /// Every frame of the replay, in place of its busiest five seconds.
  bool whole = false;
};

/// Times are in milliseconds, through to the finished picture.
struct FrameFigures {
  double median = 0;
  double p99 = 0;
  double longest = 0;
  /// The lowest that was used.
  float scale = 1;
  /// The most in a frame.
  int64_t draw_calls = 0;
  /// The median with the draw calls withheld.
  double own = 0;
  /// From choosing the game to its first frame.
  double opening = 0;
  /// The longest of a few jumps in a replay, each to its first frame.
  double seek = 0;
  /// The median for one textured quad over the whole screen.
  double quad = 0;
  Ticks from_tick = 0;
  /// Of the process, with the game on screen.
  double megabytes = 0;
};

FrameFigures time_frames(const sim::GameDefinition& game, const sim::Replay& replay, const FrameTrial& trial);

}  // namespace clew::cli
