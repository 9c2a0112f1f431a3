// Triangles: built in memory, then handed to GL.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "render/box.hpp"
#include "render/gl/handle.hpp"
#include "render/image.hpp"

namespace clew::render {

struct Vertex {
  Vec3 position{};
  Vec3 normal{};
  /// On a surface: u, v and the layer. On a figure: gloss, the dye's number or 0, and the joint.
  Vec3 detail{};
  /// Its alpha is how much it glows.
  Texel colour{255, 255, 255, 0};
};

struct Geometry {
  std::vector<Vertex> vertices;
  std::vector<uint32_t> indices;

  /// Anticlockwise, seen from the front.
  void add_quad(const std::array<Vertex, 4>& corners);
  void add(const Geometry& other, const Mat4& transform, Colour tint = Colour(1));
  Box box() const;
  int triangles() const { return static_cast<int>(indices.size() / 3); }
};

/// Of flat things: the canvas's shapes, and sprites.
struct Corner {
  Vec3 position{};
  Vec2 source{};
  /// Multiplied by its alpha, which is then zero for light that adds.
  Texel colour{};
};

class Mesh {
 public:
  Mesh() = default;
  explicit Mesh(const Geometry& geometry);

  bool empty() const { return triangles_ == 0; }
  const Box& box() const { return box_; }
  void draw() const { draw(0, triangles_); }
  /// The triangles from `first` up to `end`.
  void draw(int first, int end) const;

 private:
  Handle array_;
  Handle vertices_;
  Handle indices_;
  int triangles_ = 0;
  Box box_;
};

/// Draws triangles that are new in each frame.
class Stream {
 public:
  Stream();
  void draw(std::span<const Corner> triangles) const;

 private:
  Handle array_{Handle::Kind::vertex_array};
  Handle buffer_{Handle::Kind::buffer};
};

}  // namespace clew::render
