#include "ui/widgets.hpp"

#include "core/text.hpp"
#include "ui/rich_text.hpp"
#include "ui/signs.hpp"
#include "ui/transcript.hpp"

namespace clew::ui {
namespace {

using render::Align;

constexpr float padding = 18;
constexpr float label_size = 21;
constexpr float button_padding = 15;
constexpr float sign_size = 22;
constexpr float note_size = 18;
constexpr float key_share = 0.9F;

/// Draws a row's ground and label, and gives the place for its control.
Rect labelled_row(Ui& ui, Rect rect, std::string_view label, float glow, float control_width) {
  row_ground(ui, rect, glow);
  Rect inside = rect.inset(padding, 0);
  const Rect control = inside.take_right(std::min(control_width, inside.w * 0.5F), gap);
  ui.canvas().text(label, inside.at(0, 0.5F), {.size = label_size, .colour = ui.theme.text, .widest = inside.w});
  return control;
}

/// 0 where it shows no key.
float key_room(Ui& ui, const ButtonStyle& style) {
  if (style.key.empty() || ui.devices().last_used() == Device::touch) return 0;
  return key_cap_width(ui, style.key, style.size * key_share) + gap;
}

/// What does not fit is left out: first the note, then the key, and then the sign.
void draw_button_face(Ui& ui, Rect rect, std::string_view label, const ButtonStyle& style, bool lit) {
  render::Canvas& canvas = ui.canvas();
  const Colour ink = lit ? shaded(ui.theme.panel, 0.6F) : ui.theme.text;
  if (label.empty()) return draw_sign(canvas, style.sign, rect.centre(), sign_size, lit ? ink : ui.theme.quiet);
  Rect inside = rect.inset(button_padding, 0);
  const float label_width = canvas.text_width(label, {style.size});
  const auto fits = [&](float room) { return room > 0 && label_width * 0.9F + room <= inside.w; };
  const bool has_sign = !style.sign.empty() && fits(sign_size + gap);
  if (has_sign)
    draw_sign(canvas, style.sign, inside.take_left(sign_size, gap).centre(), sign_size, lit ? ink : ui.theme.accent);
  if (const float room = key_room(ui, style); fits(room)) {
    const Vec2 at = inside.take_right(room - gap, gap).at(0, 0.5F);
    // The key that confirms works on whichever button has the focus.
    if (lit || style.key != ui.key_label("confirm")) key_cap(ui, style.key, at, style.size * key_share);
  }
  if (!style.note.empty() && label_width + gap + canvas.text_width(style.note, {note_size}) <= inside.w)
    canvas.text(style.note, inside.at(1, 0.5F), {note_size, lit ? ink : ui.theme.quiet, Align::right});
  const float widest = inside.w + (has_sign ? button_padding / 3 : button_padding);
  canvas.text(label, inside.at(has_sign ? 0 : 0.5F, 0.5F),
              {.size = style.size, .colour = ink, .align = has_sign ? Align::left : Align::centre, .widest = widest});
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
  ui.canvas().fill(rect, glm::mix(faded(ui.theme.text, 0.06F), faded(ui.theme.accent, 0.17F), glow), corner_radius);
  ui.canvas().frame(rect.inset(1), faded(ui.theme.accent, glow), 2, corner_radius);
}

float button_width(Ui& ui, std::string_view label, const ButtonStyle& style) {
  const float sign = style.sign.empty() ? 0 : sign_size + gap;
  return sign + ui.canvas().text_width(label, {style.size}) + key_room(ui, style) + 2 * button_padding + 4;
}

bool button(Ui& ui, Rect rect, std::string_view label, const ButtonStyle& style) {
  const Hotspot spot = ui.hotspot(style.id.empty() ? label : style.id, rect);
  if (ui.transcript != nullptr) describe(ui, {.name = listed({label, style.note})});
  render::Canvas& canvas = ui.canvas();
  const Theme& theme = ui.theme;
  rect = rect.inset(spot.held ? 1.5F : -1.5F * spot.glow);
  const Colour resting = Colour(glm::mix(Vec3(theme.panel), Vec3(theme.text), 0.13F), 0.95F);
  const Colour ground = glm::mix(resting, theme.accent, spot.glow);
  canvas.fill(rect.shifted({0, 3}), shaded(ground, 0.5F), corner_radius);
  canvas.gradient(rect, shaded(ground, 1.08F), shaded(ground, 0.94F), corner_radius);
  draw_button_face(ui, rect, label, style, spot.glow > 0.5F);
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
  describe(ui, {.role = Role::toggle, .name = std::string(label), .on = value});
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
  const std::string shown = std::to_string(value).append(unit);
  ui.canvas().text(shown, figure.at(1, 0.5F), {19, ui.theme.text, Align::right});
  describe(ui, {Role::slider, std::string(label), shown});
  return changed;
}

int cycler(Ui& ui, Rect rect, std::string_view label, std::string_view shown, std::string_view id) {
  const Hotspot spot = ui.hotspot(id.empty() ? label : id, rect, true);
  describe(ui, {Role::slider, std::string(label), std::string(shown)});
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

int take_sideways(Ui& ui, const Hotspot& spot) {
  if (!spot.focused) return 0;
  return ui.take(Command::left) ? -1 : ui.take(Command::right) ? 1 : 0;
}

void type_into(Ui& ui, std::string& text, size_t most_letters, std::string_view pasted) {
  ui.keep_typing();
  const std::string before = text;
  for (const Control control : ui.devices().presses()) {
    if (control == Control::backspace) drop_last_letter(text);
  }
  text = typeable(text + ui.devices().typed() + std::string(trimmed(pasted)), most_letters);
  if (text != before) ui.sound("ui_type");
}

void text_field(Ui& ui, Rect rect, std::string_view text) {
  if (ui.transcript != nullptr)
    ui.transcript->add_control(ui.canvas(), "field", rect, {.role = Role::field, .value = std::string(text)});
  const Transcript::Passage unheard(ui.transcript, "");
  ui.canvas().fill(rect, rgb(0, 0.4F), corner_radius);
  ui.canvas().frame(rect, faded(ui.theme.accent, 0.8F), 2, corner_radius);
  const Rect inside = rect.inset(padding, 0);
  const render::TextStyle style = ui.theme.body(26);
  const float whole = ui.canvas().text_width(text, style);
  const float width = std::min(whole, inside.w);
  {
    // What does not fit has run off to the left.
    const render::Canvas::Saved saved = ui.canvas().save();
    ui.canvas().clip(inside);
    ui.canvas().text(text, inside.at(0, 0.5F) + Vec2(width - whole, 0), style);
  }
  if (glm::fract(ui.time()) < 0.6F)
    ui.canvas().fill({inside.x + width + 3, rect.y + 11, 2.5F, rect.h - 22}, ui.theme.accent);
}

}  // namespace clew::ui
