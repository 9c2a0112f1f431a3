#include "render/texture.hpp"

#include <GLES3/gl3.h>

#include <bit>

namespace clew::render {

Texture::Texture(Pixels size, uint32_t target, uint32_t format, int layers, Sampling sampling)
    : handle_(Handle::Kind::texture), target_(target), size_(size) {
  bind(0);
  const int levels =
      sampling.mipmaps ? static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y)))) : 1;
  if (target == GL_TEXTURE_2D_ARRAY) {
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
  update({0, 0}, image);
  if (sampling.mipmaps) glGenerateMipmap(target_);
}

Texture Texture::of_layers(std::span<const Image> layers) {
  const Pixels size = layers.front().size;
  Texture texture(size, GL_TEXTURE_2D_ARRAY, GL_RGBA8, static_cast<int>(layers.size()), {true, true});
  int index = 0;
  for (const Image& layer : layers) {
    glTexSubImage3D(texture.target_, 0, 0, 0, index++, size.x, size.y, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    layer.texels.data());
  }
  glGenerateMipmap(texture.target_);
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

void Texture::set_trilinear(bool trilinear) const {
  if (std::exchange(trilinear_, trilinear) == trilinear) return;
  bind(0);
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, trilinear ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
}

}  // namespace clew::render
