#include "render/gl/mesh.hpp"

#include <GLES3/gl3.h>

#include <cstddef>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "render/gl/draw_calls.hpp"

namespace clew::render {
namespace {

// NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer.
const void* as_pointer(size_t offset) { return reinterpret_cast<const void*>(offset); }

void attribute(GLuint location, GLint count, GLenum type, GLsizei stride, size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, stride, as_pointer(offset));
}

template <class T>
void upload(GLenum target, const Handle& buffer, std::span<const T> items, GLenum usage) {
  glBindBuffer(target, buffer.id());
  glBufferData(target, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

}  // namespace

void Geometry::add_quad(const std::array<Vertex, 4>& corners) {
  const auto first = static_cast<uint32_t>(vertices.size());
  vertices.insert(vertices.end(), corners.begin(), corners.end());
  for (const uint32_t corner : {0, 1, 2, 0, 2, 3}) indices.push_back(first + corner);
}

void Geometry::add(const Geometry& other, const Mat4& transform, Colour tint) {
  const auto first = static_cast<uint32_t>(vertices.size());
  const glm::mat3 for_normals = glm::transpose(glm::inverse(glm::mat3(transform)));
  for (Vertex vertex : other.vertices) {
    vertex.position = transform * Vec4(vertex.position, 1);
    vertex.normal = glm::normalize(for_normals * vertex.normal);
    vertex.colour = Texel(glm::min(Vec4(vertex.colour) * tint, 255.F));
    vertices.push_back(vertex);
  }
  // A mirror turns triangles inside out.
  const bool mirrored = glm::determinant(for_normals) < 0;
  for (size_t at = 0; at < other.indices.size(); at += 3) {
    for (const size_t corner : {0, 1, 2})
      indices.push_back(first + other.indices[at + (mirrored ? 2 - corner : corner)]);
  }
}

Box Geometry::box() const {
  Box box;
  for (const Vertex& vertex : vertices) box.take_in({vertex.position, vertex.position});
  return box;
}

Mesh::Mesh(const Geometry& geometry) : triangles_(geometry.triangles()), box_(geometry.box()) {
  if (empty()) return;
  array_ = Handle(Handle::Kind::vertex_array);
  vertices_ = Handle(Handle::Kind::buffer);
  indices_ = Handle(Handle::Kind::buffer);
  glBindVertexArray(array_.id());
  upload<Vertex>(GL_ARRAY_BUFFER, vertices_, geometry.vertices, GL_STATIC_DRAW);
  upload<uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices_, geometry.indices, GL_STATIC_DRAW);
  attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
  attribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
  attribute(2, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, detail));
  attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour));
}

void Mesh::draw(int first, int end) const {
  if (first >= end || draw_calls.withheld) return;
  glBindVertexArray(array_.id());
  glDrawElements(GL_TRIANGLES, 3 * (end - first), GL_UNSIGNED_INT, as_pointer(3 * first * sizeof(uint32_t)));
  ++draw_calls.made;
}

Stream::Stream() {
  glBindVertexArray(array_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  attribute(0, 3, GL_FLOAT, sizeof(Corner), offsetof(Corner, position));
  attribute(1, 2, GL_FLOAT, sizeof(Corner), offsetof(Corner, source));
  attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Corner), offsetof(Corner, colour));
}

void Stream::draw(std::span<const Corner> triangles) const {
  if (triangles.empty() || draw_calls.withheld) return;
  glBindVertexArray(array_.id());
  upload(GL_ARRAY_BUFFER, buffer_, triangles, GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(triangles.size()));
  ++draw_calls.made;
}

}  // namespace clew::render
