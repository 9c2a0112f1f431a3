#include "render/canvas/backdrop.hpp"

#include <GLES3/gl3.h>

#include <utility>

#include "render/gl/stretch.hpp"

namespace clew::render {

void Backdrop::keep(Pixels size) {
  if (std::exchange(size_, size) != size) make_screen_like(texture_, framebuffer_, size);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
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
  const bool fills_target = graphics.canvas().clip_in_pixels().size() == Vec2(graphics.size());
  const bool keeps = target == 0 && fills_target && copies_are_free();
  if (std::exchange(stale_, !keeps) || !keeps || changed || size_ != graphics.size()) {
    const Canvas::Saved saved = graphics.canvas().save();
    paint();
    if (!keeps) return;
    graphics.canvas().flush();
    return keep(graphics.size());
  }
  graphics.canvas().flush();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
  copy_flipped(graphics.size());
  graphics.canvas().owed_clear.reset();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

}  // namespace clew::render
