#include "render/gl/smoothing.hpp"

#include <algorithm>

#include "render/gl/pixel_bytes.hpp"

namespace clew::render {
namespace {

inline PixelBytes apart(PixelBytes a, PixelBytes b) { return (a > b ? a : b) - (a < b ? a : b); }

/// What lies on both sides of some pixels, along their row or their columns.
struct Line {
  Line(const uint32_t* at, ptrdiff_t step, PixelBytes own) {
    const PixelBytes before = bytes_at(at - step);
    const PixelBytes after = bytes_at(at + step);
    contrast = average(apart(own, before), apart(own, after));
    mean = average(before, after);
  }

  PixelBytes contrast;
  PixelBytes mean;
};

inline PixelBytes smoothed(const uint32_t* at, ptrdiff_t width) {
  const PixelBytes own = bytes_at(at);
  const Line level(at, 1, own);
  const Line upright(at, width, own);
  const PixelBytes along = level.contrast > upright.contrast ? upright.mean : level.mean;
  return average(along, average(own, average(own, along)));
}

}  // namespace

void smooth_steps(std::span<const uint32_t> picture, int width, std::span<uint32_t> out) {
  // The pixels of the border lack a neighbour, and stay as they are.
  auto next = std::min<size_t>(width, picture.size());
  std::ranges::copy(picture.first(next), out.begin());
  for (; next + width + pixels_at_once <= picture.size(); next += pixels_at_once)
    put_bytes(&out[next], smoothed(&picture[next], width));
  std::ranges::copy(picture.subspan(next), out.subspan(next).begin());
  for (size_t row = 0; row < picture.size(); row += width) {
    for (const size_t end : {row, row + width - 1}) out[end] = picture[end];
  }
}

}  // namespace clew::render
