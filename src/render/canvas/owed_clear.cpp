#include "render/canvas/owed_clear.hpp"

#include <GLES3/gl3.h>

#include <utility>

#include "render/gl/layer.hpp"

namespace clew::render {

OwedClear::OwedClear(Colour colour, Pixels target)
    : colour_(colour), target_(target), parts_{{0, 0, Vec2(target).x, Vec2(target).y}} {}

void OwedClear::cover(Rect part) {
  for (Rect owed : std::exchange(parts_, {})) {
    if (!owed.overlaps(part)) {
      parts_.push_back(owed);
      continue;
    }
    const Rect hole = owed.clipped(part);
    for (const Rect left : {owed.take_top(hole.y - owed.y), owed.take_bottom(owed.bottom() - hole.bottom()),
                            owed.take_left(hole.x - owed.x), owed.take_right(owed.right() - hole.right())}) {
      if (left.w > 0 && left.h > 0) parts_.push_back(left);
    }
  }
}

void OwedClear::pay_before_drawing(Rect part) {
  if (std::ranges::any_of(parts_, [&](const Rect& owed) { return owed.overlaps(part); })) pay();
}

void OwedClear::pay() {
  for (const Rect& owed : std::exchange(parts_, {})) {
    scissor(owed, target_);
    glClearColor(colour_.r, colour_.g, colour_.b, colour_.a);
    glClear(GL_COLOR_BUFFER_BIT);
  }
}

}  // namespace clew::render
