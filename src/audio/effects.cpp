#include "audio/effects.hpp"

#include <numbers>

namespace clew::audio {
namespace {

constexpr float highest_cutoff = 20000;
constexpr float muffle_open_hertz = 9000;
constexpr float muffle_octaves = 4.5F;

constexpr std::array<size_t, 4> diffuser_lengths = {149, 223, 401, 587};
constexpr std::array<size_t, 4> line_lengths = {2213, 2819, 3407, 4051};
constexpr float diffusion = 0.62F;
constexpr float reverb_feedback = 0.76F;
constexpr float reverb_treble = 0.4F;
constexpr float reverb_gain = 0.6F;

constexpr float offset_tracking = 0.002F;  // a high-pass at 15 Hz
constexpr float limiter_recovery_seconds = 0.5F;

/// Returns the peak of what is left.
float remove_offset(Samples& samples, float& offset) {
  float peak = 0;
  float tracked = offset + noise_floor;
  for (float& sample : samples) {
    sample -= tracked;
    tracked += offset_tracking * sample;
    peak = std::max(peak, std::abs(sample));
  }
  offset = tracked;
  return peak;
}

}  // namespace

void ResonantFilter::run(Samples& samples, Filter kind, float hertz, float q) {
  const float g = std::tan(std::numbers::pi_v<float> * std::min(hertz, highest_cutoff) / sample_rate);
  const float damping = 1 / q;
  const float a1 = 1 / (1 + g * (g + damping));
  const float a2 = g * a1;
  const float a3 = g * a2;
  float band_state = band_ + noise_floor;
  float low_state = low_ + noise_floor;
  for (float& sample : samples) {
    const float rest = sample - low_state;
    const float band = a1 * band_state + a2 * rest;
    const float low = low_state + a2 * band_state + a3 * rest;
    band_state = 2 * band - band_state;
    low_state = 2 * low - low_state;
    sample = kind == Filter::lowpass ? low : kind == Filter::bandpass ? damping * band : sample - damping * band - low;
  }
  band_ = band_state;
  low_ = low_state;
}

void Muffler::run(Block& block, float amount) {
  constexpr float flat_q = 0.7F;
  constexpr float blend_seconds = 0.01F;
  if (amount == 0 && blend_ == 0) return;
  const float hertz = muffle_open_hertz * std::exp2(-muffle_octaves * amount);
  Block dull = block;
  left_.run(dull.left, Filter::lowpass, hertz, flat_q);
  right_.run(dull.right, Filter::lowpass, hertz, flat_q);
  const float from = blend_;
  blend_ = approach(blend_, amount > 0 ? 1 : 0, blend_seconds);
  add(block, block, -from, -blend_);
  add(block, dull, from, blend_);
}

Samples Reverb::Delay::read() const {
  Samples samples;
  const size_t first = std::min(samples.size(), ring_.size() - at_);
  std::copy_n(ring_.data() + at_, first, samples.data());
  std::copy_n(ring_.data(), samples.size() - first, samples.data() + first);
  return samples;
}

void Reverb::Delay::write(const Samples& samples) {
  const size_t first = std::min(samples.size(), ring_.size() - at_);
  std::copy_n(samples.data(), first, ring_.data() + at_);
  std::copy_n(samples.data() + first, samples.size() - first, ring_.data());
  at_ = (at_ + samples.size()) % ring_.size();
}

Reverb::Reverb() {
  for (size_t index = 0; index < lines_.size(); ++index) {
    diffusers_[index] = Delay(diffuser_lengths[index]);
    lines_[index] = Delay(line_lengths[index]);
  }
}

Samples Reverb::diffused(const Block& in) {
  Samples signal;
  for (int at = 0; at < block_frames; ++at) signal[at] = (in.left[at] + in.right[at]) / 2 + noise_floor;
  for (Delay& diffuser : diffusers_) {
    Samples delayed = diffuser.read();
    add(signal, delayed, diffusion, diffusion);
    diffuser.write(signal);
    add(delayed, signal, -diffusion, -diffusion);
    signal = delayed;
  }
  return signal;
}

void Reverb::run(const Block& in, Block& out) {
  const Samples signal = diffused(in);
  std::array<Samples, 4> taps = {lines_[0].read(), lines_[1].read(), lines_[2].read(), lines_[3].read()};
  for (int at = 0; at < block_frames; ++at) {
    for (size_t line = 0; line < taps.size(); ++line) damped_[line] += reverb_treble * (taps[line][at] - damped_[line]);
    const auto [a, b, c, d] = damped_;
    out.left[at] += reverb_gain * (a - c);
    out.right[at] += reverb_gain * (b - d);
    // A Hadamard matrix, which spreads each line over all four and keeps the energy.
    constexpr float share = reverb_feedback / 2;
    taps[0][at] = signal[at] + share * (a + b + c + d);
    taps[1][at] = signal[at] + share * (a - b + c - d);
    taps[2][at] = signal[at] + share * (a + b - c - d);
    taps[3][at] = signal[at] + share * (a - b - c + d);
  }
  for (size_t line = 0; line < taps.size(); ++line) lines_[line].write(taps[line]);
}

Block Limiter::run(Block next) {
  const float peak = std::max(remove_offset(next.left, left_offset_), remove_offset(next.right, right_offset_));
  const float allows = ceiling / std::max(peak, ceiling);
  const float from = gain_;
  gain_ = std::min({approach(gain_, 1, limiter_recovery_seconds), waiting_allows_, allows});
  Block out;
  add(out, waiting_, from, gain_);
  waiting_ = next;
  waiting_allows_ = allows;
  return out;
}

}  // namespace clew::audio
