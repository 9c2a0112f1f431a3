// Where a 3D scene is seen from.
#pragma once

#include <array>
#include <optional>

#include "render/box.hpp"

namespace clew::render {

struct Camera {
  Vec3 eye{0, 1, 3};
  Vec3 target{};
  /// In degrees, up and down on a wide screen. A narrow one sees further up and down, not less to the sides.
  float field_of_view = 50;
  float near = 0.1F;
  float far = 60;

  Mat4 view() const;
  Mat4 view_projection(float aspect) const;
  /// How many pixels a unit spans at a distance of one.
  float focal_length(Pixels screen) const;
  /// Where a point shows in `screen`; nothing if it is behind the eye.
  std::optional<Vec2> project(Vec3 point, Rect screen) const;
};

class Frustum {
 public:
  explicit Frustum(const Mat4& view_projection);
  bool touches(const Box& box) const;

 private:
  std::array<Vec4, 6> planes_{};
};

}  // namespace clew::render
