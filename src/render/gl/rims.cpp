#include "render/gl/rims.hpp"

#include <bit>

#include "render/gl/pixel_bytes.hpp"

namespace clew::render {
namespace {

/// The sign of a pixel is the top bit of its alpha.
using SignedPixels = int32_t __attribute__((vector_size(sizeof(PixelBytes))));

inline SignedPixels signed_at(const uint32_t* pixels) { return std::bit_cast<SignedPixels>(bytes_at(pixels)); }

inline PixelBytes rimmed(const uint32_t* at, ptrdiff_t width) {
  const SignedPixels own = signed_at(at);
  const SignedPixels around = signed_at(at - 1) & signed_at(at + 1) & signed_at(at - width) & signed_at(at + width);
  const SignedPixels on_rim = (own & ~around) >> 31;
  const SignedPixels darkening = (own >> 1 & 0x7F7F7F) + (own >> 3 & 0x1F1F1F);
  return std::bit_cast<PixelBytes>(own - (darkening & on_rim));
}

}  // namespace

void draw_rims(std::span<const uint32_t> picture, int width, std::span<uint32_t> out) {
  filter_inside<rimmed>(picture, width, out);
}

}  // namespace clew::render
