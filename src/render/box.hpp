// The space that something takes up, along the world's axes.
#pragma once

#include <limits>

#include "render/math.hpp"

namespace clew::render {

/// It starts inside out, and so holds nothing.
struct Box {
  Vec3 low{std::numeric_limits<float>::max()};
  Vec3 high{std::numeric_limits<float>::lowest()};

  Vec3 centre() const { return (low + high) / 2.F; }
  Vec3 half_size() const { return (high - low) / 2.F; }
  Vec3 nearest_to(Vec3 point) const { return glm::clamp(point, low, high); }

  void take_in(const Box& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }

  /// The least box that holds this one once it has been moved.
  Box transformed(const Mat4& place) const {
    const Vec3 middle = place * Vec4(centre(), 1);
    Vec3 reach(0);
    for (int axis = 0; axis < 3; ++axis) reach += glm::abs(Vec3(place[axis])) * half_size()[axis];
    return {middle - reach, middle + reach};
  }
};

}  // namespace clew::render
