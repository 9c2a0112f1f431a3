#include "arcade/shell/toasts.hpp"

#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr size_t most_waiting = 6;
constexpr float slide_seconds = 0.25F;
constexpr float icon_size = 48;
constexpr float toast_text_size = 20;
constexpr float widest_toast = 780;
constexpr float toast_radius = 16;
constexpr Vec2 toast_padding{18, 10};
constexpr float strip_margin = 8;
/// Of the screen's height.
constexpr float tallest_strip = 0.2F;

float icon_room_of(const Toast& toast) { return toast.icon.empty() ? 0 : icon_size + ui::gap; }

Vec2 size_of(ui::Ui& ui, const Toast& toast, float widest) {
  const float icon_room = icon_room_of(toast);
  const Vec2 words = ui::measure_paragraph(
      ui, toast.text, std::min(widest - 2 * toast_padding.x, widest_toast) - icon_room, ui.theme.body(toast_text_size));
  return Vec2(words.x + icon_room, std::max(words.y, icon_room - ui::gap)) + 2.F * toast_padding;
}

void paint_toast(stage::Frontend& frontend, const Toast& toast, Rect box) {
  ui::Ui& ui = frontend.ui;
  ui.canvas().fill(box, faded(shaded(ui.theme.panel, 0.7F), 0.98F), toast_radius);
  ui.canvas().frame(box.inset(1), toast.is_problem ? ui.theme.danger : ui.theme.accent, 2, toast_radius);
  box = box.inset(toast_padding.x, toast_padding.y);
  if (!toast.icon.empty())
    ui.canvas().icon(frontend.graphics.art.picture(toast.icon), box.take_left(icon_size, ui::gap).centre(), icon_size);
  const render::TextStyle style = ui.theme.body(toast_text_size);
  const float height = ui::measure_paragraph(ui, toast.text, box.w, style).y;
  ui::paragraph(ui, toast.text, box.inset(0, (box.h - height) / 2), style);
}

}  // namespace

void Toasts::add(Toast toast) {
  if (waiting_.size() < most_waiting) waiting_.push_back(std::move(toast));
}

void Toasts::drop_achievements() {
  if (!waiting_.empty() && waiting_.front().is_achievement) age_ = 0;
  std::erase_if(waiting_, [](const Toast& it) { return it.is_achievement; });
}

const Toast* Toasts::current() {
  if (held_ && !waiting_.empty() && waiting_.front().is_achievement) {
    // Other news does not wait behind it.
    const auto achievements = std::ranges::stable_partition(waiting_, std::logical_not<>(), &Toast::is_achievement);
    if (achievements.begin() == waiting_.begin()) return nullptr;
    age_ = 0;
  }
  return waiting_.empty() ? nullptr : &waiting_.front();
}

float Toasts::presence() const {
  return ease(saturate(std::min(age_, waiting_.front().seconds - age_) / slide_seconds));
}

void Toasts::make_room(stage::Frontend& frontend) {
  const Toast* toast = current();
  if (toast == nullptr) return;
  render::Canvas& canvas = frontend.ui.canvas();
  const Rect screen = canvas.bounds();
  const float text_scale = frontend.ui.text_scale;
  const Vec2 size = size_of(frontend.ui, *toast, (screen.w - 2 * strip_margin) / text_scale);
  const float zoom = std::min(text_scale, tallest_strip * screen.h / size.y);
  const float height = size.y * zoom + 2 * strip_margin;
  Rect below = screen;
  const Rect strip = below.take_top(height * presence());
  canvas.fill(strip, shaded(frontend.ui.theme.panel, 0.4F));
  strip_ = {stage::HudRole::notice, Rect::around(strip.at(0.5F, 1) - Vec2(0, height / 2), size * zoom), zoom};
  canvas.confine(below);
  canvas.scale(below.h / screen.h);
}

void Toasts::draw(stage::Frontend& frontend) {
  const Toast* toast = current();
  held_ = false;
  std::optional<stage::HudPlace> place = std::exchange(strip_, std::nullopt);
  if (toast == nullptr) return;
  ui::Ui& ui = frontend.ui;
  if (!place) {
    place =
        frontend.hud.fit(stage::HudRole::notice, {0.5F, 0}, [&](float widest) { return size_of(ui, *toast, widest); });
  }
  // With no room, it waits for a banner or a tip to go.
  if (!place) return;
  const stage::HudLayout::Inside inside = frontend.hud.enter(*place);
  ui.canvas().fade(presence());
  const ui::Transcript::Passage unheard(ui.transcript, "");
  paint_toast(frontend, *toast, inside.box);
  if (ui.transcript != nullptr) {
    const std::string words = ui::plain_text(ui, toast->text);
    ui.transcript->write(words);
    if (age_ == 0 && ui.dt() > 0) ui.transcript->say(words);
  }
  if (age_ == 0 && toast->is_achievement && ui.dt() > 0) ui.sound("ui_achievement");
  age_ += ui.dt();
  if (age_ < toast->seconds) return;
  waiting_.pop_front();
  age_ = 0;
}

}  // namespace clew::arcade
