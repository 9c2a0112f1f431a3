// Writes the mixer's output as a WAV file.
#pragma once

#include <span>
#include <string>

namespace clew::audio {

/// 16-bit stereo at the mixer's sample rate.
std::string encode_wav(std::span<const float> interleaved_stereo);

}  // namespace clew::audio
