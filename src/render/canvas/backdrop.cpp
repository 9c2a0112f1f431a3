#include "render/canvas/backdrop.hpp"

#include <GLES3/gl3.h>

#include <utility>

#include "render/gl/stretch.hpp"

namespace clew::render {

void Backdrop::keep(ScreenPart part) {
  if (std::exchange(size_, part.size) != part.size) make_screen_like(texture_, framebuffer_, size_);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.id());
  copy_flipped(size_, part.lower_left, {});
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Backdrop::draw(Graphics& graphics, bool changed, const std::function<void()>& paint) {
  Canvas& canvas = graphics.canvas();
  changed |= std::exchange(brightness_, graphics.brightness) != graphics.brightness;
  changed |= std::exchange(units_, canvas.bounds().w) != canvas.bounds().w;
  const std::optional<ScreenPart> part = graphics.part_to_copy();
  if (std::exchange(stale_, !part) || !part || changed || size_ != part->size) {
    const Canvas::Saved saved = canvas.save();
    paint();
    if (!part) return;
    canvas.flush();
    return keep(*part);
  }
  graphics.prepare_to_cover(*part);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
  copy_flipped(size_, {}, part->lower_left);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

}  // namespace clew::render
