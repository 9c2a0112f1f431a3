#include "games/delve/view/heads.hpp"

namespace clew::delve {

render::Picture Heads::of(MonsterLook look) {
  constexpr float units_across = 120;
  const Pixels size(static_cast<int>(std::ceil(units_across * render::pixels_per_unit(graphics_.size()))));
  render::Layer& copy = copies_[look];
  if (copy.size() != size) {
    copy.reshape(size);
    const auto paint = [&] { graphics_.canvas().icon(graphics_.art.picture(head_picture(look)), Vec2(0.5F), 1); };
    graphics_.draw_into(copy, paint, Colour(0), 1);
  }
  return copy.picture();
}

}  // namespace clew::delve
