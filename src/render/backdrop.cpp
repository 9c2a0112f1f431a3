#include "render/backdrop.hpp"

#include <GLES3/gl3.h>

#include <utility>

#include "render/stretch.hpp"

namespace clew::render {

void Backdrop::keep(Graphics& graphics, const std::function<void()>& paint) {
  const Pixels size = graphics.size();
  if (std::exchange(size_, size) != size) make_screen_like(texture_, framebuffer_, size);
  Layer painted;
  painted.reshape(size);
  graphics.draw_into(painted, paint, {0, 0, 0, 1}, units_);
  painted.bind();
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
  if (std::exchange(stale_, false) || size_ != graphics.size()) keep(graphics, paint);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
  copy_flipped(graphics.size());
  graphics.canvas().owed_clear.reset();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

}  // namespace clew::render
