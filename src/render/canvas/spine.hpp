// Bodies that bend: a chain of joints, and a picture drawn along it.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "render/canvas/canvas.hpp"

namespace clew::render {

using Joints = std::vector<Vec2>;

/// 0 is up, and headings grow clockwise.
inline float heading_of(Vec2 way) { return std::atan2(way.x, -way.y); }

/// Joints that are towed behind a head, and keep their distances.
class Spine {
 public:
  /// It starts straight, behind a head that faces `heading`.
  Spine(Vec2 head, float heading, float length, int links);

  /// `stiffness` is how fast it straightens, per second: at 0 it is a rope. No joint bends more than `sharpest`
  /// radians.
  void tow(Vec2 head, float heading, float dt, float stiffness, float sharpest = pi);

  const Joints& joints() const { return joints_; }
  /// With `waves` running down it, which grow from nothing at the head to `height` at the tail.
  Joints rippled(float height, float waves, float phase) const;

 private:
  Joints joints_;
  float link_;
};

/// An arm or a frond from a fixed root. It curls by `curl` radians in all, and a wave of `sway` radians runs along it.
Joints limb(Vec2 root, float heading, float length, float curl, float sway, float phase);

/// The picture's top edge lies across the first joint and its bottom edge across the last. `tint` is asked for the
/// colour at each joint. There are at least two, and some are left out of a small body.
void draw_bent(Canvas& canvas, const Picture& picture, std::span<const Vec2> joints, float width,
               const std::function<Colour(Vec2)>& tint);

}  // namespace clew::render
