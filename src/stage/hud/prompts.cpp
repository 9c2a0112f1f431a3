#include "stage/hud/prompts.hpp"

#include "stage/hud/layout.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::stage {
namespace {

constexpr float prompt_fade_seconds = 0.25F;
/// One that is replaced sooner than this has not been read.
constexpr float reading_seconds = 1.5F;
constexpr float prompt_text_size = 23;
constexpr float widest_prompt = 760;
constexpr Vec2 prompt_padding{24, 10};
constexpr int learnt = 1'000'000;

}  // namespace

void Prompts::show(const std::string& key, int times, float seconds, bool lasts) {
  const auto [entry, is_new] = tips_.try_emplace(key);
  Tip& tip = entry->second;
  if (is_new && lasts) tip = {.offered = stage_.tips.times_read(key), .lasts = true};
  if ((key == key_ && !idle()) || tip.offered >= std::min(times, learnt)) return;
  ++tip.offered;
  key_ = key;
  age_ = 0;
  left_ = seconds;
  counted_ = false;
}

void Prompts::offer(const std::string& key, int times, float seconds) { show(key, times, seconds, true); }
void Prompts::warn(const std::string& key, int times, float seconds) { show(key, times, seconds, false); }

void Prompts::retire(const std::string& key) {
  Tip& tip = tips_[key];
  tip.offered = learnt;
  if (std::exchange(tip.lasts, false) && tip.seen) stage_.tips.remember(key, learnt);
  if (key == key_) left_ = std::min(left_, 3 * prompt_fade_seconds);
}

void Prompts::withdraw(const std::string& key) {
  if (key == key_) left_ = std::min(left_, prompt_fade_seconds);
}

void Prompts::animate(float dt) {
  age_ += dt;
  left_ -= dt;
}

void Prompts::draw(Vec2 anchor) {
  if (idle()) return;
  ui::Ui& ui = stage_.ui;
  const std::string text = stage_.text(key_);
  const render::TextStyle style{prompt_text_size, ui.theme.text, render::Align::centre};
  const std::optional<HudPlace> place = stage_.hud.fit(HudRole::tip, anchor, [&](float widest) {
    return ui::measure_paragraph(ui, text, std::min(widest - 2 * prompt_padding.x, widest_prompt), style) +
           2.F * prompt_padding;
  });
  if (!place) return;
  Tip& tip = tips_[key_];
  tip.seen = true;
  if (tip.lasts && age_ > reading_seconds && !std::exchange(counted_, true))
    stage_.tips.remember(key_, stage_.tips.times_read(key_) + 1);

  const HudLayout::Inside inside = stage_.hud.enter(*place);
  ui.canvas().fade(ease(std::min(progress(age_, 0, prompt_fade_seconds), progress(left_, 0, prompt_fade_seconds))));
  ui::plate(ui, inside.box);
  ui::paragraph(ui, text, inside.box.inset(prompt_padding.x, prompt_padding.y), style);
}

}  // namespace clew::stage
