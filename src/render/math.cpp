#include "render/math.hpp"

#include <charconv>
#include <glm/ext/matrix_transform.hpp>

namespace clew {

std::optional<Colour> parse_colour(std::string_view text) {
  uint32_t hex = 0;
  const char* const end = text.data() + text.size();
  if (text.size() != 7 || text.front() != '#' || std::from_chars(text.data() + 1, end, hex, 16).ptr != end)
    return std::nullopt;
  return rgb(hex);
}

Mat4 moved(Vec3 by) { return glm::translate(Mat4(1), by); }
Mat4 scaled(Vec3 by) { return glm::scale(Mat4(1), by); }

Mat4 turned(Vec3 degrees) {
  Mat4 turn(1);
  for (const int axis : {1, 0, 2}) {
    if (degrees[axis] != 0) turn = glm::rotate(turn, degrees[axis] * degree, Vec3(axis == 0, axis == 1, axis == 2));
  }
  return turn;
}

Mat4 placed(Vec3 at, float heading, float scale) {
  return glm::scale(glm::rotate(moved(at), pi - heading, Vec3(0, 1, 0)), Vec3(scale));
}

float wobble(float t, uint32_t channel) {
  const auto knot = [&](float place) {
    Random random{Hasher().add(channel).add(static_cast<uint64_t>(static_cast<int64_t>(place))).value()};
    return uniform(random, -1, 1);
  };
  const float whole = std::floor(t);
  return glm::mix(knot(whole), knot(whole + 1), ease(t - whole));
}

Rect Rect::clipped(const Rect& other) const {
  const Vec2 low = glm::max(at(0, 0), other.at(0, 0));
  const Vec2 high = glm::max(low, glm::min(at(1, 1), other.at(1, 1)));
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

Rect Rect::column(int index, int count, float gap) const {
  const float pitch = (w + gap) / count;
  return {x + index * pitch, y, pitch - gap, h};
}

Rect Rect::row(int index, int count, float gap) const {
  const float pitch = (h + gap) / count;
  return {x, y + index * pitch, w, pitch - gap};
}

Rect Rect::take_top(float height, float gap) {
  const Rect strip{x, y, w, height};
  *this = {x, y + height + gap, w, h - height - gap};
  return strip;
}

Rect Rect::take_bottom(float height, float gap) {
  h -= height + gap;
  return {x, bottom() + gap, w, height};
}

Rect Rect::take_left(float width, float gap) {
  const Rect strip{x, y, width, h};
  *this = {x + width + gap, y, w - width - gap, h};
  return strip;
}

Rect Rect::take_right(float width, float gap) {
  w -= width + gap;
  return {right() + gap, y, width, h};
}

}  // namespace clew
