#include "stage/hud/prompts.hpp"

#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::stage {
namespace {

constexpr float prompt_fade_seconds = 0.25F;
/// The side of each bottom corner that touch controls take, with a margin.
constexpr float thumb_corner = 260;

}  // namespace

void Prompts::offer(const std::string& key, int times, float seconds) {
  if ((key == key_ && !idle()) || shown_[key] >= times) return;
  ++shown_[key];
  key_ = key;
  age_ = 0;
  left_ = seconds;
}

void Prompts::retire(const std::string& key) {
  shown_[key] = INT32_MAX;
  if (key == key_) left_ = std::min(left_, 3 * prompt_fade_seconds);
}

void Prompts::withdraw(const std::string& key) {
  if (key == key_) left_ = std::min(left_, prompt_fade_seconds);
}

void Prompts::animate(float dt) {
  age_ += dt;
  left_ -= dt;
}

void Prompts::draw(const Stage& stage, float above) const {
  if (idle()) return;
  ui::Ui& ui = stage.ui;
  const ui::Ui::Zoomed zoomed = ui.zoom();
  const float presence =
      ease(std::min(progress(age_, 0, prompt_fade_seconds), progress(left_, 0, prompt_fade_seconds)));
  const std::string text = stage.text(key_);
  const render::TextStyle style{23, ui.theme.text, render::Align::centre};
  const Vec2 size = ui::measure_paragraph(ui, text, std::min(zoomed.screen.w - 80, 760.F), style);
  const bool between_thumbs = (zoomed.screen.w - size.x) * ui.text_scale > 2 * thumb_corner;
  if (clears_thumbs_ && ui.devices().last_used() == ui::Device::touch && !between_thumbs)
    above = std::max(above, thumb_corner);
  const Rect box =
      Rect::around(zoomed.screen.at(0.5F, 1) - Vec2(0, above / ui.text_scale + size.y / 2 + 12 * presence), size);
  ui.canvas().fade(presence);
  ui::plate(ui, box.inset(-24, -10));
  ui::paragraph(ui, text, box, style);
}

}  // namespace clew::stage
