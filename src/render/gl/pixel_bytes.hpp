// Four pixels as one vector of bytes, for work on pictures that the processor does itself.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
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

/// Fills `out` with `filter(at, width)` for the pixels of `picture`, which may look one pixel each way. Those of the
/// border lack a neighbour, and stay as they are.
template <PixelBytes (*filter)(const uint32_t*, ptrdiff_t)>
void filter_inside(std::span<const uint32_t> picture, int width, std::span<uint32_t> out) {
  auto next = std::min<size_t>(width, picture.size());
  std::ranges::copy(picture.first(next), out.begin());
  for (; next + width + pixels_at_once <= picture.size(); next += pixels_at_once)
    put_bytes(&out[next], filter(&picture[next], width));
  std::ranges::copy(picture.subspan(next), out.subspan(next).begin());
  for (size_t row = 0; row < picture.size(); row += width) {
    for (const size_t end : {row, row + width - 1}) out[end] = picture[end];
  }
}

}  // namespace clew::render
