#include "audio/wav.hpp"

#include <cstdint>

#include "audio/block.hpp"

namespace clew::audio {

std::string encode_wav(std::span<const float> interleaved_stereo) {
  constexpr uint32_t channels = 2, sample_bytes = 2, format_bytes = 16, header_bytes = 36, plain_pcm = 1;
  const auto data_bytes = static_cast<uint32_t>(interleaved_stereo.size() * sample_bytes);
  std::string file = "RIFF";
  const auto put = [&](uint32_t value, uint32_t bytes) {
    for (uint32_t byte = 0; byte < bytes; ++byte) file += static_cast<char>(value >> (8 * byte));
  };
  put(header_bytes + data_bytes, 4);
  file += "WAVEfmt ";
  put(format_bytes, 4);
  put(plain_pcm, 2);
  put(channels, 2);
  put(sample_rate, 4);
  put(sample_rate * channels * sample_bytes, 4);
  put(channels * sample_bytes, 2);
  put(8 * sample_bytes, 2);
  file += "data";
  put(data_bytes, 4);
  for (const float sample : interleaved_stereo) {
    put(static_cast<uint32_t>(std::lround(std::clamp(sample, -1.0F, 1.0F) * INT16_MAX)), sample_bytes);
  }
  return file;
}

}  // namespace clew::audio
