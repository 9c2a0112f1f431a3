// Vectors, colours, rectangles and easing, for views only. The world's y is up, and its z is the map's y.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <string_view>

#include "core/point.hpp"
#include "core/random.hpp"

namespace clew {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Mat4 = glm::mat4;
/// A size or place in pixels.
using Pixels = glm::ivec2;
/// Red, green, blue and opacity, from 0 to 1.
using Colour = glm::vec4;

constexpr float pi = 3.14159265F;
constexpr float tau = 2 * pi;
constexpr float degree = pi / 180;

inline Colour rgb(uint32_t hex, float opacity = 1) {
  return {Vec3(hex >> 16 & 0xFF, hex >> 8 & 0xFF, hex & 0xFF) / 255.F, opacity};
}
/// "#rrggbb"
std::optional<Colour> parse_colour(std::string_view text);
inline Colour faded(Colour colour, float opacity) { return {Vec3(colour), colour.a * opacity}; }
inline Colour shaded(Colour colour, float brightness) { return {Vec3(colour) * brightness, colour.a}; }
inline Colour paled(Colour colour, float share) { return glm::mix(colour, Colour(1, 1, 1, colour.a), share); }

inline Vec2 to_vec(Point point) { return {to_float(point.x), to_float(point.y)}; }
inline Vec3 on_map(Vec2 place, float height = 0) { return {place.x, height, place.y}; }
inline Vec2 from_above(Vec3 place) { return {place.x, place.z}; }
/// On the map; 0 is north, and headings grow clockwise.
inline Vec2 along(float heading) { return {std::sin(heading), -std::cos(heading)}; }

/// Stands a model, which is made facing +z, at a place and facing a heading.
Mat4 placed(Vec3 at, float heading = pi, float scale = 1);
/// Degrees about z, then x, then y.
Mat4 turned(Vec3 degrees);
Mat4 moved(Vec3 by);
Mat4 scaled(Vec3 by);

inline float saturate(float value) { return std::clamp(value, 0.F, 1.F); }
/// 0 before `from`, 1 after `to`.
inline float progress(float value, float from, float to) { return saturate((value - from) / (to - from)); }
inline float ease(float t) { return t * t * (3 - 2 * t); }
inline float ease_out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }
/// Goes a little past 1 and comes back.
inline float overshoot(float t) { return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F); }
/// Up from 0 to 1 and down again.
inline float arch(float t) { return 4 * t * (1 - t); }

/// Towards 1 while `on` and otherwise towards 0, taking `seconds` for the whole way.
inline float slide(float value, bool on, float seconds, float dt) {
  return saturate(value + (on ? dt : -dt) / seconds);
}
/// Where a clock starts that counts the seconds since something that has not happened yet.
constexpr float long_ago = 100;

/// Closes the gap to `target` at the same pace whatever the frame rate. `rate` is per second.
template <class T>
T approach(T value, T target, float rate, float dt) {
  return target + (value - target) * std::exp(-rate * dt);
}
inline float approach_heading(float heading, float target, float rate, float dt) {
  return approach(target + std::remainder(heading - target, tau), target, rate, dt);
}

inline float uniform(Random& random, float low = 0, float high = 1) {
  return low + (high - low) * to_float(random.between(0_fx, 1_fx));
}
/// From -1 to 1, smooth in `t`, with about one bend to each unit.
float wobble(float t, uint32_t channel = 0);

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(Vec2 centre, Vec2 size) { return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y}; }

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  Vec2 size() const { return {w, h}; }
  /// (0, 0) is the top left corner and (1, 1) the bottom right.
  Vec2 at(float across, float down) const { return {x + w * across, y + h * down}; }
  Vec2 centre() const { return at(0.5F, 0.5F); }
  bool contains(Vec2 point) const { return point.x >= x && point.y >= y && point.x < right() && point.y < bottom(); }
  bool overlaps(const Rect& other) const { return clipped(other).w > 0 && clipped(other).h > 0; }

  Rect inset(float across, float down) const { return {x + across, y + down, w - 2 * across, h - 2 * down}; }
  Rect inset(float by) const { return inset(by, by); }
  Rect shifted(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }
  Rect clipped(const Rect& other) const;
  /// The largest centred rectangle of that shape.
  Rect fitted(Vec2 shape) const { return around(centre(), shape * std::min(w / shape.x, h / shape.y)); }
  /// Where `part` lies, in shares of this one.
  Rect share_of(const Rect& part) const { return {(part.x - x) / w, (part.y - y) / h, part.w / w, part.h / h}; }
  /// One of `count` equal parts with `gap` between them.
  Rect column(int index, int count, float gap) const;
  Rect row(int index, int count, float gap) const;

  /// Each cuts a strip off this rectangle, with a gap after it, and returns the strip.
  Rect take_top(float height, float gap = 0);
  Rect take_bottom(float height, float gap = 0);
  Rect take_left(float width, float gap = 0);
  Rect take_right(float width, float gap = 0);
};

}  // namespace clew
