// The canvas's shapes. Their edges are made smooth by a fringe, a pixel wide, that fades to nothing.
#include "render/canvas/canvas.hpp"
#include "render/canvas/polygon.hpp"

namespace clew::render {
namespace {

/// Enough to keep within a quarter of a pixel of the curve.
int steps_for(float radius_in_pixels, float angle) {
  return std::clamp(static_cast<int>(std::ceil(std::sqrt(radius_in_pixels) * std::abs(angle) * 0.71F)), 1, 96);
}

std::vector<Vec2> rounded_outline(Rect rect, float radius, float pixels_per_unit) {
  radius = std::min({radius, rect.w / 2, rect.h / 2});
  if (radius <= 0) return {rect.at(0, 0), rect.at(1, 0), rect.at(1, 1), rect.at(0, 1)};
  const Rect core = rect.inset(radius);
  const int steps = steps_for(radius * pixels_per_unit, pi / 2);
  std::vector<Vec2> outline;
  float heading = 0;
  for (const Vec2 centre : {core.at(1, 0), core.at(1, 1), core.at(0, 1), core.at(0, 0)}) {
    for (int step = 0; step <= steps; ++step)
      outline.push_back(centre + along(heading + pi / 2 * step / steps) * radius);
    heading += pi / 2;
  }
  return outline;
}

/// At a point of a line: to its left on the screen, and long enough to keep the line's width round a bend.
Vec2 mitre(std::span<const Vec2> points, size_t index, bool closed) {
  const auto side = [](Vec2 run) { return glm::dot(run, run) > 1e-6F ? glm::normalize(Vec2(run.y, -run.x)) : Vec2(0); };
  const size_t count = points.size();
  const Vec2 before = closed || index > 0 ? side(points[index] - points[(index + count - 1) % count]) : Vec2(0);
  const Vec2 after = closed || index + 1 < count ? side(points[(index + 1) % count] - points[index]) : Vec2(0);
  if (before == Vec2(0) || after == Vec2(0)) return before + after;
  return (before + after) / std::max(1 + glm::dot(before, after), 0.5F);
}

}  // namespace

void Canvas::fill_outline(std::span<const Vec2> outline, std::span<const Texel> inks, bool convex, float fringe) {
  if (outline.size() < 3) return;
  const float area = signed_area(outline);
  use_no_picture(std::abs(area));
  const float outwards = area < 0 ? -fringe / 2 : fringe / 2;
  std::vector<Corner> inner;
  std::vector<Corner> outer;
  for (size_t index = 0; index < outline.size(); ++index) {
    const Vec2 out = mitre(outline, index, true) * outwards;
    inner.push_back({{outline[index] - out, 0}, glyphs_.white(), inks[index % inks.size()]});
    outer.push_back({{outline[index] + out, 0}, glyphs_.white(), Texel(0)});
  }
  if (convex) {
    // Cut across, not as a fan, whose long slivers are slow in a software renderer.
    for (size_t gap = 1; gap < inner.size(); gap *= 2) {
      for (size_t at = 0; at + gap < inner.size(); at += 2 * gap) {
        const size_t third = at + 2 * gap < inner.size() ? at + 2 * gap : 0;
        if (third != at) queue_.insert(queue_.end(), {inner[at], inner[at + gap], inner[third]});
      }
    }
  } else {
    for (const uint32_t index : triangulate(outline)) queue_.push_back(inner[index]);
  }
  for (size_t index = 0; index < inner.size() && fringe > 0; ++index) {
    const size_t next = (index + 1) % inner.size();
    add_quad(inner[index], outer[index], outer[next], inner[next]);
  }
}

void Canvas::gradient(Rect rect, Colour top, Colour bottom, float radius) {
  if (rect.w <= 0 || rect.h <= 0 || (top.a <= 0 && bottom.a <= 0)) return;
  const bool crisp = radius <= 0 && state_.across.y == 0 && std::min(rect.w, rect.h) * pixels_per_unit() >= 2;
  std::vector<Vec2> outline = rounded_outline(rect, radius, pixels_per_unit());
  std::vector<Texel> inks;
  for (Vec2& point : outline) {
    inks.push_back(ink(glm::mix(top, bottom, (point.y - rect.y) / rect.h)));
    point = to_pixels(point);
  }
  fill_outline(outline, inks, true, crisp ? 0 : 1);
}

void Canvas::blur(Rect rect, Colour colour, float radius, float blur) {
  std::vector<Vec2> outline = rounded_outline(rect, std::max(radius, blur / 2), pixels_per_unit() / 4);
  for (Vec2& point : outline) point = to_pixels(point);
  fill_outline(outline, std::array{ink(colour)}, true, std::min({blur, rect.w, rect.h}) * pixels_per_unit());
}

void Canvas::polygon(std::span<const Vec2> outline, Colour colour) {
  std::vector<Vec2> in_pixels;
  for (const Vec2 point : outline) in_pixels.push_back(to_pixels(point));
  fill_outline(in_pixels, std::array{ink(colour)}, false, 1);
}

void Canvas::frame(Rect rect, Colour colour, float width, float radius) {
  stroke(rounded_outline(rect, radius, pixels_per_unit()), colour, width, true);
}

void Canvas::arc(Vec2 centre, float radius, Colour colour, float width, float from, float to) {
  if (!to_pixels(Rect::around(centre, Vec2(2 * radius + width))).inset(-1).overlaps(state_.clip)) return;
  const bool whole = std::abs(to - from) >= tau;
  const int steps = std::max(steps_for(radius * pixels_per_unit(), to - from), 4);
  std::vector<Vec2> points;
  for (int step = whole ? 1 : 0; step <= steps; ++step) {
    points.push_back(centre + along(glm::mix(from, to, static_cast<float>(step) / steps)) * radius);
  }
  stroke(points, colour, width, whole);
}

void Canvas::stroke(std::span<const Vec2> points, Colour colour, float width, bool closed) {
  if (points.size() < 2 || colour.a * state_.opacity <= 0) return;
  use_no_picture(0);
  std::vector<Vec2> line;
  for (const Vec2 point : points) line.push_back(to_pixels(point));
  const float pixels = width * pixels_per_unit();
  const Texel core = ink(faded(colour, std::min(pixels, 1.F)));
  const float half = std::max(pixels - 1, 0.F) / 2;
  const auto section = [&](size_t index) {
    const Vec2 side = mitre(line, index, closed);
    const auto corner = [&](float offset, Texel texel) {
      return Corner{{line[index] + side * offset, 0}, glyphs_.white(), texel};
    };
    return std::array{corner(-half - 1, Texel(0)), corner(-half, core), corner(half, core), corner(half + 1, Texel(0))};
  };
  // A hairline has only its two fringes.
  const size_t stride = half > 0 ? 1 : 2;
  std::array<Corner, 4> last = section(0);
  for (size_t index = 1; index < line.size() + (closed ? 1 : 0); ++index) {
    const std::array<Corner, 4> next = section(index % line.size());
    for (size_t band = 0; band < 3; band += stride) add_quad(last[band], last[band + 1], next[band + 1], next[band]);
    last = next;
  }
}

}  // namespace clew::render
