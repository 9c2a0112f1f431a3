// Four pixels as one vector of bytes, for work on pictures that the processor does itself.
#pragma once

#include <cstdint>
#include <cstring>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace clew::render {

constexpr int pixels_at_once = 4;
using PixelBytes = uint8_t __attribute__((vector_size(pixels_at_once * sizeof(uint32_t))));

inline PixelBytes bytes_at(const uint32_t* pixels) {
  PixelBytes bytes;
  std::memcpy(&bytes, pixels, sizeof bytes);
  return bytes;
}

inline void put_bytes(uint32_t* pixels, PixelBytes bytes) { std::memcpy(pixels, &bytes, sizeof bytes); }

/// Rounded up, which is one instruction.
inline PixelBytes average(PixelBytes a, PixelBytes b) {
#ifdef __SSE2__
  return PixelBytes(_mm_avg_epu8(__m128i(a), __m128i(b)));
#else
  return (a | b) - ((a ^ b) >> 1);
#endif
}

}  // namespace clew::render
