// Images that the renderer can sample, and the parts of them that are drawn.
#pragma once

#include <span>

#include "render/gl/handle.hpp"
#include "render/image.hpp"

namespace clew::render {

struct Sampling {
  bool mipmaps = false;
  bool repeats = false;
};

/// How a texture is read. Each costs a software renderer more than the one before.
enum class Filter : uint8_t { nearest, bilinear, one_mipmap, trilinear };

class Texture {
 public:
  Texture() = default;
  explicit Texture(const Image& image, Sampling sampling = {});
  /// Unfilled, to be drawn into or updated.
  explicit Texture(Pixels size);
  /// With mipmaps, of which it keeps all but the largest: a quarter of the memory, and the same picture wherever it is
  /// drawn at under 70% of its size. Its `size` is still the image's.
  static Texture without_largest(Image image);
  /// A `sampler2DArray` of images of one size, which repeat.
  static Texture of_layers(std::span<const Image> layers);
  /// A `sampler2DShadow`.
  static Texture of_depth(Pixels size);

  void update(Pixels corner, const Image& image);
  void bind(int unit) const;
  /// `level` is the largest mipmap to read, and the only one for the first two filters. Its own has the number 0.
  void set_filter(Filter filter, int level = 0) const;

  Pixels size() const { return size_; }
  uint32_t id() const { return handle_.id(); }

 private:
  Texture(Pixels size, uint32_t target, uint32_t format, int layers, Sampling sampling);
  void fill(int layer, const Image& image, bool mipmaps);

  Handle handle_;
  uint32_t target_ = 0;
  Pixels size_{};
};

struct Picture {
  const Texture* texture = nullptr;
  /// In shares of the texture.
  Rect source{0, 0, 1, 1};

  /// In pixels.
  Vec2 size() const { return glm::abs(source.size()) * Vec2(texture->size()); }
  /// `part` is in shares of this picture.
  Picture cropped(Rect part) const {
    return {texture, {source.at(part.x, part.y).x, source.at(part.x, part.y).y, source.w * part.w, source.h * part.h}};
  }
};

}  // namespace clew::render
