#include "render/canvas/polygon.hpp"

#include <array>
#include <numeric>

namespace clew::render {
namespace {

float turn(Vec2 a, Vec2 b, Vec2 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

}  // namespace

float signed_area(std::span<const Vec2> outline) {
  float twice = 0;
  for (size_t index = 2; index < outline.size(); ++index) twice += turn(outline[0], outline[index - 1], outline[index]);
  return twice / 2;
}

// Ear clipping.
std::vector<uint32_t> triangulate(std::span<const Vec2> outline) {
  const float winding = signed_area(outline) < 0 ? -1 : 1;
  std::vector<uint32_t> left(outline.size());
  std::iota(left.begin(), left.end(), 0);
  std::vector<uint32_t> triangles;
  for (size_t at = 0, misses = 0; left.size() >= 3; at %= left.size()) {
    const size_t middle = (at + 1) % left.size();
    const std::array corners{left[at], left[middle], left[(at + 2) % left.size()]};
    const Vec2 a = outline[corners[0]];
    const Vec2 b = outline[corners[1]];
    const Vec2 c = outline[corners[2]];
    const auto is_inside = [&](uint32_t index) {
      const Vec2 point = outline[index];
      return turn(a, b, point) * winding > 0 && turn(b, c, point) * winding > 0 && turn(c, a, point) * winding >= 0 &&
             index != corners[0] && index != corners[2];
    };
    // An outline that crosses itself has no ear left, and is cut anyway.
    if ((turn(a, b, c) * winding >= 0 && std::ranges::none_of(left, is_inside)) || misses > left.size()) {
      triangles.insert(triangles.end(), corners.begin(), corners.end());
      left.erase(left.begin() + static_cast<std::ptrdiff_t>(middle));
      misses = 0;
    } else {
      ++at;
      ++misses;
    }
  }
  return triangles;
}

}  // namespace clew::render
