// Flat outlines: cutting them into triangles, and rounding them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/math.hpp"

namespace clew::render {

/// Positive where the outline runs from +x towards +y.
float signed_area(std::span<const Vec2> outline);

/// Three indices a triangle, wound as the outline is. The outline must not cross itself.
std::vector<uint32_t> triangulate(std::span<const Vec2> outline);

/// A smooth curve through `points`, with `steps` pieces between each two.
template <class V>
std::vector<V> spline(const std::vector<V>& points, int steps, bool closed = false) {
  const int count = static_cast<int>(points.size());
  const auto point = [&](int index) {
    return points[closed ? (index + count) % count : std::clamp(index, 0, count - 1)];
  };
  std::vector<V> curve;
  for (int index = 0; index < (closed ? count : count - 1); ++index) {
    const V from = point(index);
    const V to = point(index + 1);
    const V leaving = (to - point(index - 1)) / 2.F;
    const V arriving = (point(index + 2) - from) / 2.F;
    for (int step = 0; step < steps; ++step) {
      const float t = static_cast<float>(step) / steps;
      curve.push_back(glm::mix(from, to, ease(t)) + t * (1 - t) * (leaving * (1 - t) - arriving * t));
    }
  }
  if (!closed && count > 0) curve.push_back(points.back());
  return curve;
}

}  // namespace clew::render
