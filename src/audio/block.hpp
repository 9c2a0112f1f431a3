// The short run of samples in which all sound is made. Envelopes, sweeps and fades move once a block.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace clew::audio {

constexpr int sample_rate = 48000;
constexpr int block_frames = 64;
constexpr float block_seconds = static_cast<float>(block_frames) / sample_rate;

/// Added inside feedback loops, which would otherwise die away into the processor's slow denormal numbers.
constexpr float noise_floor = 1e-15F;

using Samples = std::array<float, block_frames>;

struct Block {
  Samples left{}, right{};
};

struct Gains {
  float left = 0, right = 0;

  /// `pan` runs from -1 (left) to 1 (right) at constant power, and leaves the centre at `gain`.
  static Gains panned(float gain, float pan) { return {gain * std::sqrt(1 - pan), gain * std::sqrt(1 + pan)}; }
};

/// Adds `in` to `out` at a gain that slides across the block, since a step in gain would click.
inline void add(Samples& out, const Samples& in, float from, float to) {
  const float step = (to - from) / block_frames;
  Samples sum;
  for (int at = 0; at < block_frames; ++at) sum[at] = out[at] + in[at] * (from + step * static_cast<float>(at + 1));
  out = sum;
}

inline void add(Block& out, const Block& in, float from, float to) {
  add(out.left, in.left, from, to);
  add(out.right, in.right, from, to);
}

/// One block's move towards `target`, at a speed that covers a distance of 1 in `seconds`.
inline float approach(float value, float target, float seconds) {
  const float step = block_seconds / seconds;
  return std::clamp(target, value - step, value + step);
}

/// A gain that takes its time to change.
struct Fader {
  float level = 0;

  void mix(Block& out, const Block& in, float target, float seconds) {
    const float from = level;
    level = approach(level, target, seconds);
    add(out, in, from, level);
  }
};

/// A dry signal, and the part of it that goes to the reverb.
struct Bus {
  Block dry, wet;
};

}  // namespace clew::audio
