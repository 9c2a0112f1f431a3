#include "stage/view/impact.hpp"

namespace clew::stage {
namespace {

constexpr float flash_seconds = 0.34F;
constexpr float shakes_per_second = 45;

}  // namespace

void Impact::shake(float strength, float seconds) {
  strength_ = strength;
  shake_seconds_ = seconds;
  shaken_for_ = 0;
}

void Impact::flash(Colour colour) {
  if (since_flash_ < flash_seconds) return;
  flash_ = colour;
  since_flash_ = 0;
}

float Impact::animate(float dt) {
  time_ += dt;
  shaken_for_ += dt;
  since_flash_ += dt;
  const float lost = std::min(frozen_, dt);
  frozen_ -= lost;
  return dt - lost;
}

Vec2 Impact::offset() const {
  if (!comfort_.shake) return {};
  const float beat = time_ * shakes_per_second;
  return Vec2(wobble(beat, 1), wobble(beat, 2)) * strength_ * (1 - progress(shaken_for_, 0, shake_seconds_));
}

void Impact::draw(render::Canvas& canvas) const {
  if (comfort_.flashes) draw_vignette(canvas, faded(flash_, 1 - progress(since_flash_, 0, flash_seconds)), 170);
}

void draw_vignette(render::Canvas& canvas, Colour colour, float depth) {
  if (colour.a <= 0) return;
  const Rect outer = canvas.bounds();
  const Rect inner = outer.inset(depth);
  constexpr std::array<Vec2, 12> rim{{{0, 0},
                                      {0.2F, 0},
                                      {0.8F, 0},
                                      {1, 0},
                                      {1, 0.25F},
                                      {1, 0.75F},
                                      {1, 1},
                                      {0.8F, 1},
                                      {0.2F, 1},
                                      {0, 1},
                                      {0, 0.75F},
                                      {0, 0.25F}}};
  const auto spots = [&](size_t index) {
    const Vec2 share = rim[index % rim.size()];
    // The inner edge is pulled in at the corners, which rounds them.
    const Vec2 rounded = index % 3 == 0 ? glm::mix(share, Vec2(0.5F), 0.12F) : share;
    return std::pair{render::Spot{outer.at(share.x, share.y), colour},
                     render::Spot{inner.at(rounded.x, rounded.y), faded(colour, 0)}};
  };
  for (size_t index = 0; index < rim.size(); ++index) {
    const auto [outside, inside] = spots(index);
    const auto [next_outside, next_inside] = spots(index + 1);
    canvas.triangles(std::array{outside, next_outside, next_inside, outside, next_inside, inside});
  }
}

}  // namespace clew::stage
