// One layer of a patch as it sounds: oscillator, drive, filter and envelope.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "audio/block.hpp"
#include "audio/effects.hpp"
#include "audio/patch.hpp"
#include "core/random.hpp"

namespace clew::audio {

constexpr float for_ever = std::numeric_limits<float>::infinity();

/// How a layer is played.
struct Stroke {
  float gain = 1;
  float transpose = 1;  // a ratio that moves the pitch and leaves the filter
  float pan = 0;
  float seconds = 0;  // when a sustained layer is let go
};

class Tone {
 public:
  Tone(const Layer& layer, const Stroke& stroke, Seed seed);

  /// Adds the next block to `out`. `pitch` is a ratio that moves the filter too.
  void render(Block& out, float pitch);
  bool finished() const { return age() >= end_; }

 private:
  double age() const { return static_cast<double>(blocks_) * block_seconds - layer_.delay; }
  float envelope() const;
  float swept(const Sweep& sweep) const;
  float wobble(const Wobble& wobble) const;
  float noise();
  Samples oscillate(float step);
  Samples pluck(float step);
  void excite_string(int period);

  Layer layer_;
  Stroke stroke_;
  Random random_;
  double end_;
  int64_t blocks_ = 0;
  float level_ = 0, depth_ = 0;
  float phase_ = 0, modulator_phase_ = 0, held_noise_ = 0;
  ResonantFilter filter_;
  std::vector<float> string_;
  uint32_t string_at_ = 0;
};

/// Adds the next block of each tone to `out`, and drops those that have finished.
void render_tones(std::vector<Tone>& tones, Block& out, float pitch = 1);

}  // namespace clew::audio
