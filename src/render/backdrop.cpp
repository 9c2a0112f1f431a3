#include "render/backdrop.hpp"

#include <GLES3/gl3.h>

#include <utility>

namespace clew::render {
namespace {

/// GL_BGRA_EXT, which is llvmpipe's order for a screen.
constexpr GLenum screen_format = 0x80E1;

bool copies_are_free() {
  static const bool free =
      Graphics::is_software() && std::string_view(reinterpret_cast<const char*>(glGetString(GL_EXTENSIONS)))
                                         .find("GL_EXT_texture_format_BGRA8888") != std::string_view::npos;
  return free;
}

/// A screen's rows run the other way from a texture's.
void copy_flipped(Pixels size) {
  glDisable(GL_SCISSOR_TEST);
  glBlitFramebuffer(0, size.y, size.x, 0, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

}  // namespace

void Backdrop::keep(Graphics& graphics, const std::function<void()>& paint) {
  const Pixels size = graphics.size();
  if (painted_.size() != size) {
    painted_.reshape(size);
    texture_ = Handle(Handle::Kind::texture);
    framebuffer_ = Handle(Handle::Kind::framebuffer);
    glBindTexture(GL_TEXTURE_2D, texture_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, screen_format, size.x, size.y, 0, screen_format, GL_UNSIGNED_BYTE, nullptr);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
  }
  graphics.draw_into(painted_, paint, {0, 0, 0, 1}, units_);
  painted_.bind();
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.id());
  copy_flipped(size);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Backdrop::draw(Graphics& graphics, bool changed, const std::function<void()>& paint) {
  GLint target = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
  const float units = graphics.canvas().bounds().w;
  changed |= std::exchange(brightness_, graphics.brightness) != graphics.brightness;
  changed |= std::exchange(units_, units) != units;
  if (changed || target != 0 || !copies_are_free()) {
    stale_ = true;
    const Canvas::Saved saved = graphics.canvas().save();
    return paint();
  }
  graphics.canvas().flush();
  if (std::exchange(stale_, false) || painted_.size() != graphics.size()) keep(graphics, paint);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
  copy_flipped(graphics.size());
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

}  // namespace clew::render
