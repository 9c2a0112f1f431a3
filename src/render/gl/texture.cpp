#include "render/gl/texture.hpp"

#include <GLES3/gl3.h>

#include <algorithm>
#include <array>
#include <bit>

#include "render/gl/dialect.hpp"

namespace clew::render {
namespace {

int mipmap_count(Pixels size) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
}

/// glTexStorage, which OpenGL 3.3 lacks.
void reserve_each_level(GLenum target, int levels, GLenum format, Pixels size, int layers) {
  const GLenum parts = format == GL_DEPTH_COMPONENT16 ? GL_DEPTH_COMPONENT : GL_RGBA;
  const auto kept_as = static_cast<GLint>(format);
  for (int level = 0; level < levels; ++level, size = glm::max(size / 2, 1)) {
    if (target == GL_TEXTURE_2D_ARRAY) {
      glTexImage3D(target, level, kept_as, size.x, size.y, layers, 0, parts, GL_UNSIGNED_BYTE, nullptr);
    } else {
      glTexImage2D(target, level, kept_as, size.x, size.y, 0, parts, GL_UNSIGNED_BYTE, nullptr);
    }
  }
  glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, levels - 1);
}

}  // namespace

Texture::Texture(Pixels size, uint32_t target, uint32_t format, int layers, Sampling sampling)
    : handle_(Handle::Kind::texture), target_(target), size_(size) {
  bind(0);
  const int levels = sampling.mipmaps ? mipmap_count(size) : 1;
  if (!is_gl_es()) {
    reserve_each_level(target, levels, format, size, layers);
  } else if (target == GL_TEXTURE_2D_ARRAY) {
    glTexStorage3D(target, levels, format, size.x, size.y, layers);
  } else {
    glTexStorage2D(target, levels, format, size.x, size.y);
  }
  glTexParameteri(target, GL_TEXTURE_MIN_FILTER, sampling.mipmaps ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
    glTexParameteri(target, axis, sampling.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  }
}

Texture::Texture(Pixels size) : Texture(size, GL_TEXTURE_2D, GL_RGBA8, 1, {}) {}

Texture::Texture(const Image& image, Sampling sampling) : Texture(image.size, GL_TEXTURE_2D, GL_RGBA8, 1, sampling) {
  fill(0, image, sampling.mipmaps);
}

// glGenerateMipmap would have a software renderer compile shaders, which takes longer than all the halving.
void Texture::fill(int layer, const Image& image, bool mipmaps) {
  const auto send = [&](int level, const Image& part) {
    const auto [width, height] = std::pair(part.size.x, part.size.y);
    if (target_ == GL_TEXTURE_2D_ARRAY) {
      glTexSubImage3D(target_, level, 0, 0, layer, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE, part.texels.data());
    } else {
      glTexSubImage2D(target_, level, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, part.texels.data());
    }
  };
  send(0, image);
  Image smaller;
  for (int level = 1; mipmaps && level < mipmap_count(image.size); ++level) {
    smaller = (level == 1 ? image : smaller).halved();
    send(level, smaller);
  }
}

Texture Texture::without_largest(Image image) {
  const Pixels whole = image.size;
  image = image.halved();
  Texture texture(image, {.mipmaps = true});
  texture.size_ = whole;
  return texture;
}

Texture Texture::of_layers(std::span<const Image> layers) {
  const Pixels size = layers.front().size;
  Texture texture(size, GL_TEXTURE_2D_ARRAY, GL_RGBA8, static_cast<int>(layers.size()), {true, true});
  int index = 0;
  for (const Image& layer : layers) texture.fill(index++, layer, true);
  return texture;
}

Texture Texture::of_depth(Pixels size) {
  Texture texture(size, GL_TEXTURE_2D, GL_DEPTH_COMPONENT16, 1, {});
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  return texture;
}

void Texture::update(Pixels corner, const Image& image) {
  bind(0);
  glTexSubImage2D(target_, 0, corner.x, corner.y, image.size.x, image.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                  image.texels.data());
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target_, handle_.id());
}

void Texture::set_filter(Filter filter, int level) const {
  constexpr std::array<GLint, 4> shrinking{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR};
  bind(0);
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, shrinking[static_cast<size_t>(filter)]);
  glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, filter == Filter::nearest ? GL_NEAREST : GL_LINEAR);
  glTexParameteri(target_, GL_TEXTURE_BASE_LEVEL, std::clamp(level, 0, mipmap_count(size_) - 1));
}

}  // namespace clew::render
