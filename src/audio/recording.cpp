#include "audio/recording.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <numbers>
#include <numeric>

#include "core/error.hpp"

namespace clew::audio {
namespace {

stb_vorbis* open(std::string_view bytes) {
  int error = 0;
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  return stb_vorbis_open_memory(data, static_cast<int>(bytes.size()), &error, nullptr);
}

constexpr size_t phases = 64;
using Weights = std::array<float, Recording::taps>;

/// A windowed sinc, for each place between the middle two samples. Anything blunter mirrors a voice's upper band
/// above half its sample rate, where it is heard as a fizz.
const std::array<Weights, phases + 1>& kernels() {
  static const auto table = [] {
    constexpr double half_turn = std::numbers::pi;
    constexpr double passband = 0.86;
    constexpr double reach = Recording::taps / 2.0;
    std::array<Weights, phases + 1> all{};
    for (size_t phase = 0; phase <= phases; ++phase) {
      for (size_t tap = 0; tap < Recording::taps; ++tap) {
        const double angle = half_turn * (static_cast<double>(tap) + 1 - reach - static_cast<double>(phase) / phases);
        const double blackman = 0.42 + 0.5 * std::cos(angle / reach) + 0.08 * std::cos(2 * angle / reach);
        all[phase][tap] = static_cast<float>(blackman * (angle == 0 ? passband : std::sin(passband * angle) / angle));
      }
    }
    return all;
  }();
  return table;
}

float interpolated(const Weights& samples, float share) {
  const auto phase = static_cast<size_t>(share * phases);
  const auto by = [&](const Weights& weights) {
    return std::inner_product(samples.begin(), samples.end(), weights.begin(), 0.F);
  };
  return std::lerp(by(kernels()[phase]), by(kernels()[phase + 1]), share * phases - static_cast<float>(phase));
}

}  // namespace

Recording::Recording(std::string_view bytes) : decoder_(open(bytes), stb_vorbis_close) {
  require(decoder_ != nullptr, "this is not Ogg Vorbis");
  step_ = static_cast<float>(stb_vorbis_get_info(decoder_.get()).sample_rate) / sample_rate;
}

float Recording::next_sample() {
  if (decoded_left_ == 0 && !finished_) {
    float** channels = nullptr;
    decoded_left_ = stb_vorbis_get_frame_float(decoder_.get(), nullptr, &channels);
    finished_ = decoded_left_ == 0;
    if (!finished_) decoded_ = channels[0];
  }
  if (finished_) return 0;
  --decoded_left_;
  return *decoded_++;
}

Block Recording::render() {
  Samples samples;
  for (float& sample : samples) {
    between_ += step_;
    while (between_ >= 1) {
      std::shift_left(recent_.begin(), recent_.end(), 1);
      recent_.back() = next_sample();
      between_ -= 1;
    }
    sample = interpolated(recent_, between_);
  }
  return {samples, samples};
}

}  // namespace clew::audio
