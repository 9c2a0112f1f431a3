#include "stage/hud/banner.hpp"

#include "stage/hud/layout.hpp"

namespace clew::stage {
namespace {

constexpr float banner_fades_in = 0.2F;
constexpr float banner_fades_out = 0.4F;
constexpr float banner_arrives = 0.4F;
constexpr float banner_rise = 14;
constexpr float banner_first_size = 0.6F;
/// A note is measured as if its letters were of this size.
constexpr float note_size = 24;

}  // namespace

void draw_banner(const Stage& stage, const BannerLook& look, const Banner& banner, float age) {
  const float seconds = banner.seconds.value_or(look.seconds);
  if (age >= seconds) return;
  render::Canvas& canvas = stage.ui.canvas();
  const float title = look.shapes.text_width(canvas, {{"title", banner.title}});
  const float width = std::max(title + 2 * look.margin, canvas.text_width(banner.note, {note_size}));
  // Its words do not wrap, so where it is too wide the whole of it shrinks.
  const std::optional<HudPlace> place =
      stage.hud.fit(HudRole::banner, look.anchor, [&](float /*widest*/) { return Vec2(width, look.height); });
  if (!place) return;
  const HudLayout::Inside inside = stage.hud.enter(*place);
  const float arrived = progress(age, 0, banner_arrives);
  canvas.fade(progress(age, 0, banner_fades_in) * progress(age, seconds, seconds - banner_fades_out));
  canvas.translate(inside.box.centre() + Vec2(0, look.pops ? 0 : banner_rise * (1 - ease_out(arrived))));
  if (look.pops) canvas.scale(glm::mix(banner_first_size, 1.F, overshoot(arrived)));
  look.shapes.draw(canvas, stage.graphics.art, Rect::around({}, inside.box.size()),
                   {{"title", banner.title},
                    {"note", banner.note},
                    {"colour", banner.colour},
                    {"icon", banner.icon},
                    {"age", age},
                    {"half", title / 2},
                    {"room", width}});
}

}  // namespace clew::stage
