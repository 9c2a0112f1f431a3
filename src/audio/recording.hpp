// An Ogg Vorbis recording, decoded as it plays and brought to the mixer's sample rate.
#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "audio/block.hpp"

struct stb_vorbis;

namespace clew::audio {

class Recording {
 public:
  /// How many of its samples go into each of the mixer's.
  static constexpr size_t taps = 32;

  /// `bytes` must outlast the recording. Throws an Error unless they are Ogg Vorbis.
  explicit Recording(std::string_view bytes);

  /// Of a stereo recording, the first channel.
  Block render();
  bool finished() const { return finished_; }

 private:
  float next_sample();

  std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder_;
  const float* decoded_ = nullptr;
  int decoded_left_ = 0;
  std::array<float, taps> recent_{};
  float step_ = 1, between_ = 0;
  bool finished_ = false;
};

}  // namespace clew::audio
