#include "ui/widgets.hpp"

#include "core/text.hpp"
#include "ui/rich_text.hpp"

namespace clew::ui {
namespace {

using render::Align;

constexpr float corner = 12;
constexpr float padding = 18;
constexpr float label_size = 21;

/// Draws a row's ground and label, and gives the place for its control.
Rect labelled_row(Ui& ui, Rect rect, std::string_view label, float glow, float control_width) {
  row_ground(ui, rect, glow);
  Rect inside = rect.inset(padding, 0);
  const Rect control = inside.take_right(std::min(control_width, inside.w * 0.5F), gap);
  ui.canvas().text(label, inside.at(0, 0.5F), {.size = label_size, .colour = ui.theme.text, .widest = inside.w});
  return control;
}

int take_sideways(Ui& ui, const Hotspot& spot) {
  if (!spot.focused) return 0;
  return ui.take(Command::left) ? -1 : ui.take(Command::right) ? 1 : 0;
}

bool shows_key(const Ui& ui, const ButtonStyle& style) {
  return !style.key.empty() && ui.devices().last_used() != Device::touch;
}

}  // namespace

void panel(Ui& ui, Rect rect, float opacity) {
  constexpr float radius = 22;
  const Colour ground = faded(ui.theme.panel, opacity);
  ui.canvas().gradient(rect, shaded(ground, 1.3F), shaded(ground, 0.85F), radius);
  ui.canvas().frame(rect, faded(ui.theme.accent, 0.35F), 1.5F, radius);
}

void plate(Ui& ui, Rect rect) {
  ui.canvas().fill(rect, faded(shaded(ui.theme.panel, 0.6F), 0.72F), std::min(rect.h / 2, 26.F));
}

void row_ground(Ui& ui, Rect rect, float glow) {
  ui.canvas().fill(rect, glm::mix(faded(ui.theme.text, 0.06F), faded(ui.theme.accent, 0.17F), glow), corner);
  ui.canvas().frame(rect.inset(1), faded(ui.theme.accent, glow), 2, corner);
}

float button_width(Ui& ui, std::string_view label, const ButtonStyle& style) {
  const float key = shows_key(ui, style) ? measure_paragraph(ui, style.key, HUGE_VALF, {style.size}).x + style.size : 0;
  return ui.canvas().text_width(label, {style.size}) + key + 2 * padding + 6;
}

bool button(Ui& ui, Rect rect, std::string_view label, const ButtonStyle& style) {
  const Hotspot spot = ui.hotspot(style.id.empty() ? label : style.id, rect);
  render::Canvas& canvas = ui.canvas();
  const Theme& theme = ui.theme;
  rect = rect.inset(spot.held ? 1.5F : -1.5F * spot.glow);
  const Colour resting = Colour(glm::mix(Vec3(theme.panel), Vec3(theme.text), 0.13F), 0.95F);
  const Colour ground = glm::mix(resting, theme.accent, spot.glow);
  canvas.fill(rect.shifted({0, 3}), shaded(ground, 0.5F), corner);
  canvas.gradient(rect, shaded(ground, 1.08F), shaded(ground, 0.94F), corner);

  Rect inside = rect.inset(padding / 2, 0);
  if (shows_key(ui, style)) {
    const float size = style.size * 0.9F;
    const Rect key = inside.take_left(measure_paragraph(ui, style.key, HUGE_VALF, {size}).x + size);
    key_cap(ui, style.key, key.at(0, 0.5F) + Vec2(4, 0), size);
  }
  const Colour ink = spot.glow > 0.5F ? shaded(theme.panel, 0.6F) : theme.text;
  canvas.text(label, inside.centre(), {.size = style.size, .colour = ink, .align = Align::centre, .widest = inside.w});
  if (spot.chosen) ui.sound("ui_confirm");
  return spot.chosen;
}

bool toggle(Ui& ui, Rect rect, std::string_view label, bool& value) {
  const Hotspot spot = ui.hotspot(label, rect, true);
  const bool changed = spot.chosen || take_sideways(ui, spot) != 0;
  if (changed) {
    value = !value;
    ui.sound("ui_confirm");
  }
  const Rect track = labelled_row(ui, rect, label, spot.glow, 56).inset(0, (rect.h - 28) / 2);
  ui.canvas().fill(track, value ? ui.theme.accent : faded(ui.theme.text, 0.2F), track.h);
  const Vec2 knob = track.inset(track.h / 2).at(value ? 1 : 0, 0);
  ui.canvas().disc(knob, 11, value ? ui.theme.panel : ui.theme.quiet);
  if (value)
    ui.canvas().stroke(std::array{knob + Vec2(-5, 0), knob + Vec2(-1, 4), knob + Vec2(5, -4)}, ui.theme.accent, 2.5F);
  return changed;
}

bool slider(Ui& ui, Rect rect, std::string_view label, int& value, int least, int most, int step,
            std::string_view unit) {
  const Hotspot spot = ui.hotspot(label, rect, true);
  Rect track = labelled_row(ui, rect, label, spot.glow, 300);
  const Rect figure = track.take_right(58, gap);
  int wanted = value + step * take_sideways(ui, spot);
  if (spot.held && ui.canvas().from_pixels(ui.devices().pointer().pressed_at).x > track.x - padding) {
    wanted = least + step * static_cast<int>(
                                std::lround(progress(ui.pointer().x, track.x, track.right()) * (most - least) / step));
  }
  const bool changed = std::exchange(value, std::clamp(wanted, least, most)) != std::clamp(wanted, least, most);
  if (changed) ui.sound("ui_tick");

  const float share = progress(value, least, most);
  const Rect groove = track.inset(0, track.h / 2 - 3);
  ui.canvas().fill(groove, faded(ui.theme.text, 0.2F), 3);
  ui.canvas().fill({groove.x, groove.y, groove.w * share, groove.h}, ui.theme.accent, 3);
  ui.canvas().disc(groove.at(share, 0.5F), 9 + 2 * spot.glow, ui.theme.text);
  ui.canvas().text(std::to_string(value).append(unit), figure.at(1, 0.5F), {19, ui.theme.text, Align::right});
  return changed;
}

int cycler(Ui& ui, Rect rect, std::string_view label, std::string_view shown) {
  const Hotspot spot = ui.hotspot(label, rect, true);
  const Rect control = labelled_row(ui, rect, label, spot.glow, 300);
  for (const float side : {-1.F, 1.F}) {
    const Vec2 tip = control.at((side + 1) / 2, 0.5F);
    ui.canvas().stroke(std::array{tip + Vec2(-8 * side, -8), tip, tip + Vec2(-8 * side, 8)}, ui.theme.accent, 3);
  }
  ui.canvas().text(shown, control.centre(),
                   {.size = 20, .colour = ui.theme.text, .align = Align::centre, .widest = control.w - 36});
  int step = take_sideways(ui, spot);
  if (spot.chosen)
    step = ui.devices().pointer().released && std::abs(ui.pointer().x - control.x) < control.w / 3 ? -1 : 1;
  if (step != 0) ui.sound("ui_move");
  return step;
}

void drop_last_letter(std::string& text) {
  while (!text.empty() && (text.back() & 0xC0) == 0x80) text.pop_back();
  if (!text.empty()) text.pop_back();
}

void text_field(Ui& ui, Rect rect, std::string& text, size_t most_letters, std::string_view pasted) {
  if (ui.enabled) {
    ui.keep_typing();
    for (const Control control : ui.devices().presses()) {
      if (control == Control::backspace) drop_last_letter(text);
    }
    const std::string before = text;
    const std::string all = text + ui.devices().typed() + std::string(trimmed(pasted));
    text.clear();
    std::string_view rest = all;
    for (size_t count = 0; !rest.empty() && count < most_letters; ++count) {
      if (const std::optional<char32_t> letter = take_letter(rest); letter >= U' ') append_letter(text, *letter);
    }
    if (text != before) ui.sound("ui_type");
  }
  ui.canvas().fill(rect, rgb(0, 0.4F), corner);
  ui.canvas().frame(rect, faded(ui.theme.accent, 0.8F), 2, corner);
  const Rect inside = rect.inset(padding, 0);
  const float width =
      ui.canvas().text(text, inside.at(0, 0.5F), {.size = 26, .colour = ui.theme.text, .widest = inside.w});
  if (glm::fract(ui.time()) < 0.6F)
    ui.canvas().fill({inside.x + width + 3, rect.y + 11, 2.5F, rect.h - 22}, ui.theme.accent);
}

}  // namespace clew::ui
