#include "render/gl/smoothing.hpp"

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
  filter_inside<smoothed>(picture, width, out);
}

}  // namespace clew::render
