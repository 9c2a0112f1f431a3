// Renders a mixer's output and measures it. Levels are in decibels below full scale.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "audio/mixer.hpp"

namespace clew::audio {

using Stereo = std::span<const float>;
enum class Ear { left, right };

inline size_t samples_in(double seconds) { return 2 * static_cast<size_t>(seconds * sample_rate); }

inline std::vector<float> listen(Mixer& mixer, double seconds) {
  std::vector<float> samples(samples_in(seconds));
  mixer.render(samples);
  return samples;
}

inline double decibels(double amplitude) { return 20 * std::log10(amplitude + 1e-12); }

struct Levels {
  double rms = 0, peak = 0, offset = 0;
};

inline Levels levels(Stereo sound) {
  double power = 0, sum = 0, peak = 0;
  for (const float *at = sound.data(), *end = at + sound.size(); at != end; ++at) {
    const double square = *at * *at;
    power += square;
    sum += *at;
    if (square > peak) peak = square;
  }
  const auto count = static_cast<double>(sound.size());
  return {decibels(std::sqrt(power / count)), decibels(std::sqrt(peak)), decibels(std::abs(sum) / count)};
}

inline std::vector<float> one_ear(Stereo sound, Ear ear) {
  std::vector<float> samples;
  for (size_t at = ear == Ear::left ? 0 : 1; at < sound.size(); at += 2) samples.push_back(sound[at]);
  return samples;
}

/// The largest change from one sample to the next: a click stands out above the sound's own.
inline float steepest(Stereo sound) {
  float largest = 0;
  for (size_t at = 2; at < sound.size(); ++at) largest = std::max(largest, std::abs(sound[at] - sound[at - 2]));
  return largest;
}

/// The level of one frequency in the left ear.
inline double level_at(Stereo sound, double hertz) {
  constexpr double turn = 6.283185307179586;
  const std::vector<float> samples = one_ear(sound, Ear::left);
  const auto count = static_cast<double>(samples.size());
  double real = 0, imaginary = 0, at = 0;
  for (const float sample : samples) {
    const double windowed = sample * (1 - std::cos(turn * at / count));
    real += windowed * std::cos(turn * hertz * at / sample_rate);
    imaginary += windowed * std::sin(turn * hertz * at / sample_rate);
    ++at;
  }
  return decibels(2 * std::hypot(real, imaginary) / count);
}

}  // namespace clew::audio
