// The canvas's state, its queue of triangles, and pictures.
#include "render/canvas/canvas.hpp"

#include <GLES3/gl3.h>

#include "render/gl/layer.hpp"

namespace clew::render {
namespace {

/// A software renderer fills shapes so much faster with no texture that those which cover this share of the canvas pay
/// for a draw call.
constexpr float worth_a_plain_batch = 0.018F;

/// Light that adds is ordinary blending with no alpha, so those two share a batch.
Blend gl_mode(Blend blend) { return blend == Blend::add ? Blend::over : blend; }

}  // namespace

Canvas::Canvas(Programs& programs) : programs_(programs) {}

void Canvas::begin(Pixels target, float pixels_per_unit) {
  target_ = target;
  const Rect whole{0, 0, Vec2(target).x, Vec2(target).y};
  state_ = {.clip = whole, .window = whole};
  scale(pixels_per_unit);
}

void Canvas::flush() {
  if (queue_.empty()) return;
  const Vec2 low = glm::round(state_.clip.at(0, 0));
  const Vec2 size = glm::round(state_.clip.at(1, 1)) - low;
  const Rect clip{low.x, low.y, size.x, size.y};
  owed_clear.pay_before_drawing(clip);
  glyphs_.upload();
  const Program& program =
      state_.shader != nullptr ? *state_.shader : programs_.get("shaders/canvas.glsl", plain_pixels_ ? "PLAIN" : "");
  program.use();
  program.set("to_screen", Vec4(2.F / target_.x, -2.F / target_.y, -1, 1));
  if (state_.shader != nullptr) program.set(inputs_);
  texture_->bind(picture_unit);

  scissor(clip, target_);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  (state_.blend == Blend::replace ? glDisable : glEnable)(GL_BLEND);
  glBlendFunc(state_.blend == Blend::multiply ? GL_DST_COLOR : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  stream_.draw(queue_);
  queue_.clear();
  plain_pixels_.reset();
}

void Canvas::adopt(const State& state) {
  if (gl_mode(state.blend) != gl_mode(state_.blend) || state.shader != state_.shader ||
      state.clip.at(0, 0) != state_.clip.at(0, 0) || state.clip.size() != state_.clip.size()) {
    flush();
  }
  state_ = state;
}

bool Canvas::is_large(float pixels) const { return pixels > worth_a_plain_batch * state_.window.w * state_.window.h; }

void Canvas::use(const Texture& texture) {
  if (texture_ != &texture || is_large(plain_pixels_.value_or(0))) flush();
  texture_ = &texture;
  plain_pixels_.reset();
}

void Canvas::use_no_picture(float pixels) {
  if (!plain_pixels_) {
    use(glyphs_.texture());
    if (is_large(pixels) && state_.shader == nullptr) flush();
  }
  if (plain_pixels_ || queue_.empty()) plain_pixels_ = plain_pixels_.value_or(0) + pixels;
}

Rect Canvas::bounds() const {
  const Vec2 low = from_pixels(state_.window.at(0, 0));
  const Vec2 size = from_pixels(state_.window.at(1, 1)) - low;
  return {low.x, low.y, size.x, size.y};
}

Rect Canvas::to_pixels(Rect rect) const {
  return Rect::around(to_pixels(rect.centre()), glm::abs(state_.across) * rect.w + glm::abs(state_.down) * rect.h);
}

Vec2 Canvas::from_pixels(Vec2 pixel) const {
  const Vec2 offset = pixel - state_.origin;
  const Vec2 a = state_.across;
  const Vec2 d = state_.down;
  return Vec2(offset.x * d.y - offset.y * d.x, offset.y * a.x - offset.x * a.y) / (a.x * d.y - a.y * d.x);
}

void Canvas::scale(Vec2 by) {
  state_.across *= by.x;
  state_.down *= by.y;
}

void Canvas::rotate(float angle) {
  const Vec2 across = state_.across;
  state_.across = across * std::cos(angle) + state_.down * std::sin(angle);
  state_.down = state_.down * std::cos(angle) - across * std::sin(angle);
}

void Canvas::blend(Blend blend) {
  State next = state_;
  next.blend = blend;
  adopt(next);
}

void Canvas::clip(Rect rect) {
  State next = state_;
  next.clip = to_pixels(rect).clipped(state_.clip);
  adopt(next);
}

void Canvas::confine(Rect rect) {
  clip(rect);
  state_.window = to_pixels(rect);
  translate(rect.at(0, 0));
}

void Canvas::shade(std::string_view path, const ShaderInputs& inputs, std::string_view defines) {
  flush();
  state_.shader = &programs_.get(path, defines);
  inputs_ = inputs;
}

Texel Canvas::ink(Colour colour) const {
  const float opacity = saturate(colour.a * state_.opacity);
  return to_texel({Vec3(colour) * opacity, state_.blend == Blend::add ? 0 : opacity});
}

void Canvas::add_quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d) {
  queue_.insert(queue_.end(), {a, b, c, a, c, d});
}

void Canvas::picture(const Picture& picture, Rect rect, Colour tint) {
  use(*picture.texture);
  const Texel colour = ink(tint);
  const auto corner = [&](float x, float y) {
    return Corner{{to_pixels(rect.at(x, y)), 0}, picture.source.at(x, y), colour};
  };
  add_quad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1));
}

void Canvas::icon(const Picture& picture, Vec2 centre, float size, Colour tint, float angle) {
  const Saved saved = save();
  translate(centre);
  if (angle != 0) rotate(angle);
  this->picture(picture, Rect::around({}, Vec2(size)).fitted(picture.size()), tint);
}

void Canvas::triangles(std::span<const Spot> spots, const Picture& picture) {
  const bool plain = picture.texture == nullptr;
  if (plain)
    use_no_picture(HUGE_VALF);
  else
    use(*picture.texture);
  for (const Spot& spot : spots) {
    const Vec2 source = plain ? glyphs_.white() : picture.source.at(spot.source.x, spot.source.y);
    queue_.push_back({{to_pixels(spot.at), 0}, source, ink(spot.colour)});
  }
}

}  // namespace clew::render
