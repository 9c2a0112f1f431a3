// Short-lived specks: sparks, dust and bubbles, in a 3D scene or on the canvas.
#pragma once

#include <string_view>
#include <vector>

#include "render/art.hpp"
#include "render/canvas/canvas.hpp"
#include "render/looks/looks.hpp"
#include "render/scene/scene.hpp"

namespace clew::render {

/// Speeds, sizes and lives vary a little from one speck to the next.
struct Burst {
  static constexpr bool has_defaults = true;

  /// sprites.svg has glow, dot, spark, star, ring, puff, shard and shadow.
  PictureName picture = "sprites#glow";
  int count = 8;
  Colour colour{1};
  /// What it turns to; its own colour if left out.
  std::optional<Colour> end_colour;
  float size = 0.1F;
  /// Its last size, as a share of its first.
  float growth = 0.3F;
  float seconds = 0.5F;
  /// In a random direction, whose parts are scaled by `spread`.
  float speed = 1;
  Vec3 spread{1};
  /// How far from the centre they start.
  float scatter = 0;
  Vec3 pull{};
  float drag = 2;
  /// Radians a second, either way.
  float spin = 0;
  bool glows = true;
  bool lies_flat = false;
  /// From the place that it is let loose at, and the speed that all its specks share.
  Vec3 offset{};
  Vec3 thrown{};
  /// For one that trickles.
  float per_second = 0;
  CLEW_FIELDS(picture, count, colour, end_colour, size, growth, seconds, speed, spread, scatter, pull, drag, spin,
              glows, lies_flat, offset, thrown, per_second)
};

class Particles {
 public:
  explicit Particles(Art& art) : art_(art) {}

  void emit(const Burst& burst, Vec3 at, Vec3 velocity = {});
  /// Bursts at random, `per_second` times on average.
  void trickle(const Burst& burst, Vec3 at, float per_second, float dt, Vec3 velocity = {});
  void animate(float dt);
  void clear() { specks_.clear(); }

  void add_to(Scene& scene) const;
  /// By x and y.
  void draw(Canvas& canvas) const;

 private:
  struct Speck {
    Sprite sprite;
    Colour end_colour;
    Vec3 velocity;
    Vec3 pull;
    float growth, drag, spin, seconds, age;

    Sprite now() const;
  };

  Art& art_;
  Random random_;
  std::vector<Speck> specks_;
};

}  // namespace clew::render
