#include "audio/recording.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include "core/error.hpp"

namespace clew::audio {
namespace {

stb_vorbis* open(std::string_view bytes) {
  int error = 0;
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  return stb_vorbis_open_memory(data, static_cast<int>(bytes.size()), &error, nullptr);
}

/// Catmull-Rom, between the middle two of four samples.
float interpolated(const std::array<float, 4>& samples, float share) {
  const auto [a, b, c, d] = samples;
  return b + share / 2 * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)));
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
      recent_ = {recent_[1], recent_[2], recent_[3], next_sample()};
      between_ -= 1;
    }
    sample = interpolated(recent_, between_);
  }
  return {samples, samples};
}

}  // namespace clew::audio
