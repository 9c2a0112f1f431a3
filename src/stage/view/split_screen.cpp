#include "stage/view/split_screen.hpp"

#include "stage/hud/layout.hpp"

namespace clew::stage {
namespace {

constexpr sim::BySeat<uint32_t> seat_colours{0xffc857, 0x7cd0ff};
constexpr float divider_width = 2;
/// Views are laid out for at least this many units each way.
constexpr float least_side = 720;

}  // namespace

Colour seat_colour(sim::Seat seat) { return rgb(seat_colours[seat]); }

SplitScreen::SplitScreen(const Stage& stage, int parts, float strip_height)
    : stage_(stage), parts_(parts), rest_(stage.ui.canvas().bounds()) {
  // On an even pixel, so that a picture of half the size is stretched by just two.
  const float pair = 2 / stage.ui.canvas().pixels_per_unit();
  strip_ = rest_.take_top(std::round(strip_height / pair) * pair);
}

Rect SplitScreen::part(int index) const {
  const Rect whole = stage_.ui.canvas().bounds();
  return whole.w >= whole.h ? rest_.column(index, parts_, 0) : rest_.row(index, parts_, 0);
}

void SplitScreen::draw_part(int index, const std::function<void()>& draw) {
  render::Canvas& canvas = stage_.ui.canvas();
  const render::Canvas::Saved saved = canvas.save();
  const Rect area = part(index);
  canvas.confine(area);
  canvas.scale(std::min(std::min(area.w, area.h) / least_side, 1.F));
  draw();
  for (const HudPlace& place : stage_.hud.places()) taken_.push_back(canvas.to_pixels(place.rect));
}

void SplitScreen::finish() {
  render::Canvas& canvas = stage_.ui.canvas();
  for (sim::Seat seat = 0; parts_ > 1 && seat < parts_; ++seat) {
    Rect own = part(seat);
    const bool side_by_side = own.w < rest_.w;
    const Rect edge = seat == 0 ? (side_by_side ? own.take_right(divider_width) : own.take_bottom(divider_width))
                                : (side_by_side ? own.take_left(divider_width) : own.take_top(divider_width));
    canvas.fill(edge, shaded(seat_colour(seat), 0.8F));
  }
  stage_.hud.begin();
  stage_.hud.reserve(strip_);
  for (const Rect pixels : taken_)
    stage_.hud.reserve(Rect::around(canvas.from_pixels(pixels.centre()), pixels.size() / canvas.pixels_per_unit()));
}

}  // namespace clew::stage
