#include "render/gl/layer.hpp"

#include <GLES3/gl3.h>

#include "render/gl/draw_calls.hpp"
#include "render/gl/stretch.hpp"

namespace clew::render {
namespace {

Handle attach_renderbuffer(GLenum attachment, GLenum format, Pixels size, int samples) {
  Handle buffer(Handle::Kind::renderbuffer);
  glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
  return buffer;
}

Handle bound_framebuffer() {
  Handle framebuffer(Handle::Kind::framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  return framebuffer;
}

}  // namespace

void Layer::reshape(Pixels size, Kind kind) {
  size = glm::max(size, 1);
  if (size == texture_.size() && kind == kind_) return;
  GLint was_bound = 0;
  glGetIntegerv(GL_FRAMEBUFFER_BINDING, &was_bound);
  *this = {};
  kind_ = kind;
  const bool depth_only = kind == Kind::depth_only;
  texture_ = depth_only ? Texture::of_depth(size) : Texture(size);
  framebuffer_ = bound_framebuffer();
  glFramebufferTexture2D(GL_FRAMEBUFFER, depth_only ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                         texture_.id(), 0);
  if (depth_only) {
    // OpenGL 3.3 takes a framebuffer for incomplete while it names a colour buffer that it lacks.
    constexpr GLenum none = GL_NONE;
    glDrawBuffers(1, &none);
    glReadBuffer(none);
  }
  const int samples = kind == Kind::antialiased ? 4 : 0;
  if (samples > 0) {
    sampled_framebuffer_ = bound_framebuffer();
    samples_ = attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, size, samples);
  }
  if (kind == Kind::with_depth || kind == Kind::antialiased) {
    depth_ = attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, samples);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, was_bound);
}

void Layer::bind() const { draw_to((kind_ == Kind::antialiased ? sampled_framebuffer_ : framebuffer_).id(), size()); }

void Layer::resolve() const {
  if (kind_ != Kind::antialiased) return;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, sampled_framebuffer_.id());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.id());
  glBlitFramebuffer(0, 0, size().x, size().y, 0, 0, size().x, size().y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Image Layer::read() const { return read_pixels(framebuffer_.id(), size()); }

void draw_to(uint32_t framebuffer, Pixels size) {
  // llvmpipe takes all that a target was drawn with to be in use until its place in the queue is needed again. It keeps
  // those textures, and stalls whenever that target is shown. Waiting costs nothing, and leaves one place ever needed.
  if (copies_are_free() && !draw_calls.withheld) glFinish();
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, size.x, size.y);
  glDisable(GL_SCISSOR_TEST);
}

void scissor(Rect part, Pixels target) {
  const Pixels corner(part.x, target.y - part.bottom());
  const Pixels size(part.size());
  (size == target ? glDisable : glEnable)(GL_SCISSOR_TEST);
  glScissor(corner.x, corner.y, size.x, size.y);
}

Image read_pixels(uint32_t framebuffer, Pixels size) {
  GLint was_bound = 0;
  glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &was_bound);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
  Image image = Image::filled(size);
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.texels.data());
  glBindFramebuffer(GL_READ_FRAMEBUFFER, was_bound);
  for (int y = 0; y < size.y / 2; ++y) {
    std::swap_ranges(&image.at(0, y), &image.at(0, y) + size.x, &image.at(0, size.y - 1 - y));
  }
  return image;
}

}  // namespace clew::render
