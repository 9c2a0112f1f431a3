#include "render/scene/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

namespace clew::render {
namespace {

/// Of the view, at a distance of one.
float half_height(const Camera& camera, float aspect) {
  constexpr float narrowest = 0.85F;
  return std::tan(camera.field_of_view * degree / 2) * std::max(1.F, narrowest / aspect);
}

}  // namespace

Mat4 Camera::view() const { return glm::lookAt(eye, target, Vec3(0, 1, 0)); }

Mat4 Camera::view_projection(float aspect) const {
  return glm::perspective(2 * std::atan(half_height(*this, aspect)), aspect, near, far) * view();
}

float Camera::focal_length(Pixels screen) const {
  return screen.y / (2 * half_height(*this, static_cast<float>(screen.x) / screen.y));
}

std::optional<Vec2> Camera::project(Vec3 point, Rect screen) const {
  const Vec4 clip = view_projection(screen.w / screen.h) * Vec4(point, 1);
  if (clip.w <= near) return std::nullopt;
  return screen.at((1 + clip.x / clip.w) / 2, (1 - clip.y / clip.w) / 2);
}

Frustum::Frustum(const Mat4& view_projection) {
  const Mat4 rows = glm::transpose(view_projection);
  for (int index = 0; index < 6; ++index) {
    const Vec4 plane = rows[3] + rows[index / 2] * (index % 2 == 0 ? 1.F : -1.F);
    planes_[index] = plane / glm::length(Vec3(plane));
  }
}

bool Frustum::touches(const Box& box) const {
  const Vec4 centre(box.centre(), 1);
  const Vec3 half = box.half_size();
  return std::ranges::all_of(
      planes_, [&](Vec4 plane) { return glm::dot(plane, centre) > -glm::dot(glm::abs(Vec3(plane)), half); });
}

}  // namespace clew::render
