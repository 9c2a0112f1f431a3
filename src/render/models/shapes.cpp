#include "render/models/shapes.hpp"

#include <map>

#include "render/canvas/polygon.hpp"

namespace clew::render {
namespace {

/// Places and normals count as the same within one of so many steps to the unit.
constexpr float place_steps = 4096;
constexpr float normal_steps = 64;

Vec3 face_normal(const Geometry& geometry, size_t first) {
  const auto corner = [&](size_t index) { return geometry.vertices[geometry.indices[first + index]].position; };
  return glm::cross(corner(1) - corner(0), corner(2) - corner(0));
}

template <class V>
V unit_or(V vector, V otherwise) {
  return glm::dot(vector, vector) > 1e-16F ? glm::normalize(vector) : otherwise;
}

/// Joins rings of `sides` vertices each, and leaves out triangles with no area.
void stitch_rings(Geometry& geometry, int sides) {
  const auto count = static_cast<uint32_t>(geometry.vertices.size());
  for (uint32_t at = 0; at + sides < count; ++at) {
    const uint32_t next = at - at % sides + (at + 1) % sides;
    for (const auto& triangle : {std::array{at, next, next + sides}, std::array{at, next + sides, at + sides}}) {
      geometry.indices.insert(geometry.indices.end(), triangle.begin(), triangle.end());
      if (glm::length(face_normal(geometry, geometry.indices.size() - 3)) < 1e-8F) {
        geometry.indices.resize(geometry.indices.size() - 3);
      }
    }
  }
}

/// Anticlockwise about `axis`.
void add_ring(Geometry& geometry, Vec3 centre, Vec3 axis, Vec3 across, float radius, Vec2 normal, int sides) {
  for (int side = 0; side < sides; ++side) {
    const float angle = tau * (side + 0.5F) / sides;
    const Vec3 out = across * std::cos(angle) + glm::cross(axis, across) * std::sin(angle);
    geometry.vertices.push_back({centre + out * radius, out * normal.x + axis * normal.y});
  }
}

/// One vertex for all that have the same place and, to within one of `steps`, the same normal. It has the mean of
/// theirs.
Geometry joined(const Geometry& loose, float steps) {
  std::map<std::array<int, 6>, uint32_t> known;
  Geometry geometry;
  std::vector<uint32_t> renumbered;
  for (const Vertex& vertex : loose.vertices) {
    const glm::ivec3 place(glm::round(vertex.position * place_steps));
    const glm::ivec3 normal(glm::round(vertex.normal * steps));
    const auto [entry, fresh] =
        known.try_emplace({place.x, place.y, place.z, normal.x, normal.y, normal.z}, geometry.vertices.size());
    if (fresh)
      geometry.vertices.push_back(vertex);
    else
      geometry.vertices[entry->second].normal += vertex.normal;
    renumbered.push_back(entry->second);
  }
  for (Vertex& vertex : geometry.vertices) vertex.normal = unit_or(vertex.normal, Vec3(0, 1, 0));
  for (const uint32_t index : loose.indices) geometry.indices.push_back(renumbered[index]);
  return geometry;
}

}  // namespace

Geometry lathe(const std::vector<Vec2>& profile, int sides) {
  Geometry geometry;
  for (size_t index = 0; index < profile.size(); ++index) {
    const Vec2 point = profile[index];
    const Vec2 before = unit_or(point - profile[index > 0 ? index - 1 : 0], Vec2(0));
    const Vec2 after = unit_or(profile[std::min(index + 1, profile.size() - 1)] - point, Vec2(0));
    const Vec2 tangent = unit_or(before + after, Vec2(0, 1));
    add_ring(geometry, {0, point.y, 0}, {0, 1, 0}, {0, 0, 1}, point.x, {tangent.y, -tangent.x}, sides);
  }
  stitch_rings(geometry, sides);
  return geometry;
}

Geometry ball(int sides) {
  const int bands = std::max(3, sides * 2 / 3);
  std::vector<Vec2> profile;
  for (int band = 0; band <= bands; ++band) {
    profile.emplace_back(band % bands == 0 ? 0 : std::sin(pi * band / bands), -std::cos(pi * band / bands));
  }
  Geometry geometry = lathe(profile, sides);
  for (Vertex& vertex : geometry.vertices) vertex.normal = vertex.position;
  return geometry;
}

Geometry octahedron() {
  // Its corners stand out of the ball, or it would look far smaller.
  constexpr float reach = 1.25F;
  Geometry geometry = lathe({{0, -reach}, {reach, 0}, {0, reach}}, 4);
  for (Vertex& vertex : geometry.vertices) vertex.normal = vertex.position / reach;
  return geometry;
}

Geometry box(Vec3 half_size, float rounding) {
  // Eight-sided rings: the flat faces keep their own normals, and the cut edges blend between them.
  const Vec3 core = glm::max(half_size - rounding, 0.F);
  constexpr int sides = 8;
  constexpr std::array<std::array<float, 4>, sides> corners{{{1, 1, 0, 1},
                                                             {1, 1, 1, 0},
                                                             {1, -1, 1, 0},
                                                             {1, -1, 0, -1},
                                                             {-1, -1, 0, -1},
                                                             {-1, -1, -1, 0},
                                                             {-1, 1, -1, 0},
                                                             {-1, 1, 0, 1}}};
  Geometry geometry;
  for (const int ring : {-3, -2, -1, 1, 2, 3}) {
    const float up = ring < 0 ? -1 : 1;
    for (const auto& [x, z, normal_x, normal_z] : corners) {
      const Vec3 normal = std::abs(ring) == 1 ? Vec3(normal_x, 0, normal_z) : Vec3(0, up, 0);
      const Vec3 corner = std::abs(ring) == 3 ? Vec3(0, up, 0) : Vec3(x, up, z);
      geometry.vertices.push_back({corner * core + normal * glm::min(Vec3(rounding), half_size), normal});
    }
  }
  stitch_rings(geometry, sides);
  return geometry;
}

Geometry tube(const std::vector<Vec4>& points, int sides, int steps) {
  const std::vector<Vec4> curve = spline(points, points.size() > 2 ? steps : 1);
  Geometry geometry;
  Vec3 across(0.267F, 0.535F, 0.802F);
  for (size_t index = 0; index < curve.size(); ++index) {
    const Vec4 run = curve[std::min(index + 1, curve.size() - 1)] - curve[index > 0 ? index - 1 : 0];
    const Vec3 axis = unit_or(Vec3(run), Vec3(0, 1, 0));
    across = unit_or(across - axis * glm::dot(across, axis), Vec3(1, 0, 0));
    const Vec3 centre = curve[index];
    const float radius = std::max(curve[index].w, 0.F);
    const auto cap = [&](Vec2 normal) {
      add_ring(geometry, centre + axis * radius * normal.y, axis, across, radius * normal.x, normal, sides);
    };
    const bool round_ends = sides > 6;
    if (index == 0) cap({0, -1});
    if (index == 0 && round_ends) cap({0.71F, -0.71F});
    add_ring(geometry, centre, axis, across, radius, unit_or(Vec2(glm::length(Vec3(run)), -run.w), Vec2(1, 0)), sides);
    if (index + 1 == curve.size() && round_ends) cap({0.71F, 0.71F});
    if (index + 1 == curve.size()) cap({0, 1});
  }
  stitch_rings(geometry, sides);
  return geometry;
}

Geometry plate(std::vector<Vec2> outline, float thickness) {
  if (signed_area(outline) < 0) std::ranges::reverse(outline);
  Geometry face{{}, triangulate(outline)};
  for (const Vec2 point : outline) face.vertices.push_back({Vec3(point, thickness / 2), {0, 0, 1}});
  Geometry geometry = face;
  geometry.add(face, scaled({1, 1, -1}));
  for (size_t index = 0; index < outline.size(); ++index) {
    const Vec2 from = outline[index];
    const Vec2 to = outline[(index + 1) % outline.size()];
    const Vec3 normal = unit_or(Vec3(to.y - from.y, from.x - to.x, 0), Vec3(1, 0, 0));
    const float half = thickness / 2;
    geometry.add_quad({{{Vec3(from, half), normal},
                        {Vec3(from, -half), normal},
                        {Vec3(to, -half), normal},
                        {Vec3(to, half), normal}}});
  }
  return geometry;
}

Geometry faceted(const Geometry& smooth) {
  Geometry geometry;
  for (size_t at = 0; at < smooth.indices.size(); ++at) {
    geometry.vertices.push_back(smooth.vertices[smooth.indices[at]]);
    geometry.vertices.back().normal = unit_or(face_normal(smooth, at - at % 3), Vec3(0, 1, 0));
    geometry.indices.push_back(static_cast<uint32_t>(at));
  }
  return geometry;
}

Geometry welded(const Geometry& loose) { return joined(loose, normal_steps); }

Geometry hull(const Geometry& solid, float thickness) {
  // Vertices at one place become one whatever their normals, or the shell would split along every crease.
  Geometry shell = joined(solid, 0);
  for (Vertex& vertex : shell.vertices) vertex.position += vertex.normal * thickness;
  std::ranges::reverse(shell.indices);
  return shell;
}

}  // namespace clew::render
