// Owns one GL object.
#pragma once

#include <cstdint>
#include <utility>

namespace clew::render {

class Handle {
 public:
  enum class Kind : uint8_t { texture, buffer, vertex_array, framebuffer, renderbuffer, program };

  Handle() = default;
  explicit Handle(Kind kind);
  Handle(Handle&& other) noexcept : kind_(other.kind_), id_(std::exchange(other.id_, 0)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(id_, other.id_);
    return *this;
  }
  ~Handle();

  uint32_t id() const { return id_; }

 private:
  Kind kind_ = Kind::texture;
  uint32_t id_ = 0;
};

}  // namespace clew::render
