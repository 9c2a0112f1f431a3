#include "games/delve/view/desk.hpp"

#include <utility>

#include "games/delve/rules/hero.hpp"
#include "ui/rich_text.hpp"

namespace clew::delve {
namespace {

constexpr float corner = 9;
constexpr float icon_room = 38;
constexpr float least_width_for_icon = 125;

}  // namespace

Desk::Desk(stage::Stage& on, const Config& rules, const State& run)
    : stage(on), ui(on.ui), canvas(on.graphics.canvas()), config(rules), state(run), offered_(choices(rules, run)) {}

void Desk::watch_pointer() {
  const ui::Pointer& pointer = ui.devices().pointer();
  pointing = (pointing && ui.devices().presses().empty()) || pointer.moved_by != Vec2(0) || pointer.pressed;
}

int32_t Desk::take_choice() {
  const std::optional<Choice> choice = std::exchange(chosen_, std::nullopt);
  return choice ? index_among(offered_, *choice) : sim::no_choice;
}

std::string Desk::say(std::string_view phrase, std::initializer_list<Value::Entry> values) const {
  return stage.text(std::string("delve.").append(phrase), values);
}

std::string Desk::monster_name(int32_t species, Modifier modifier, bool boss) const {
  const std::string& name = config.species[species].name;
  return boss ? name : say("fight.monster", {{"modifier", word("modifiers", modifier)}, {"name", name}});
}

render::Picture Desk::picture(std::string_view sheet, std::string_view region) const {
  std::string name = std::string("games/delve/").append(sheet);
  if (!region.empty()) name.append("#").append(region);
  return stage.graphics.art.picture(name);
}

void Desk::icon(std::string_view name, Vec2 centre, float size, Colour tint) const {
  canvas.icon(picture("icons", name), centre, size, tint);
}

void Desk::plate(Rect rect, Colour rim, float opacity) const {
  canvas.gradient(rect, faded(palette::leather, opacity), faded(palette::night, opacity), corner);
  canvas.frame(rect, rim, 1.5F, corner);
}

void Desk::bar(Rect rect, float share, float lagging, Colour colour) const {
  const auto part = [&](float of) { return Rect{rect.x, rect.y, rect.w * saturate(of), rect.h}; };
  const float radius = std::min(rect.h / 2, 5.F);
  canvas.fill(rect.inset(-2), rgb(0, 0.75F), radius + 2);
  if (lagging > share) canvas.fill(part(lagging), palette::paper, radius);
  if (share > 0) canvas.gradient(part(std::min(share, lagging)), shaded(colour, 1.15F), shaded(colour, 0.7F), radius);
}

void Desk::health_bar(Rect rect, float shown, int32_t hp, int32_t most) const {
  bar(rect, static_cast<float>(hp) / most, shown / most, palette::thread);
  canvas.text(say("hud.share", {{"part", hp}, {"whole", most}}), rect.centre(),
              outlined(plain(17, palette::white, Align::centre)));
}

float Desk::key_hint(std::string_view action, Vec2 at, float size) const {
  if (!ui.key_label || ui.devices().last_used() == ui::Device::touch) return 0;
  const std::string label = ui.key_label(action);
  return label.empty() ? 0 : ui::key_cap(ui, label, at, size);
}

void Desk::draw(const stage::Floaters& floaters, Vec2 origin, float scale) const {
  const Typeface usual = std::exchange(ui.theme.heading, Typeface::plain);
  // The canvas is zoomed already, and beside small figures the numbers must not grow with it.
  const float text_scale = std::exchange(ui.text_scale, std::min(1.F, 0.4F + scale));
  floaters.draw(ui, [&](Vec3 at) { return std::optional(origin + Vec2(at) * scale); });
  ui.theme.heading = usual;
  ui.text_scale = text_scale;
}

bool Desk::pressed(std::string_view action) const {
  if (action == key::confirm) return ui.take(ui::Command::confirm);
  return ui.enabled && ui.action_pressed && ui.action_pressed(action);
}

bool Desk::hovers(Rect rect) const {
  const bool has_pointer = ui.devices().last_used() == ui::Device::keyboard || ui.devices().pointer().down;
  return ui.enabled && pointing && has_pointer && rect.contains(ui.pointer());
}

bool Desk::clicked(Rect rect) const {
  const ui::Pointer& pointer = ui.devices().pointer();
  return ui.enabled && pointer.released && rect.contains(ui.pointer()) &&
         rect.contains(canvas.from_pixels(pointer.pressed_at));
}

bool Desk::button(Rect rect, const KeyButton& button) const {
  const bool lit = button.enabled && hovers(rect);
  const bool asked = clicked(rect) || pressed(button.key);
  const auto saved = canvas.save();
  if (lit && ui.devices().pointer().down) canvas.translate({0, 2});
  const bool golden = button.urgent && button.enabled;
  if (golden) {
    canvas.blur(rect, faded(palette::gold, 0.35F + 0.15F * std::sin(time * 4)), corner, 14);
    canvas.gradient(rect, shaded(palette::gold, lit ? 1.2F : 1.05F), shaded(palette::gold, 0.8F), corner);
  } else {
    const Colour ground = shaded(palette::leather, lit ? 2.3F : button.enabled ? 1.6F : 0.9F);
    canvas.gradient(rect, ground, shaded(ground, 0.65F), corner);
    canvas.frame(rect, faded(palette::gold, lit ? 1 : button.enabled ? 0.45F : 0.15F), 1.5F, corner);
  }
  canvas.fade(button.enabled ? 1 : 0.45F);
  key_hint(button.key, rect.at(0, 0) + Vec2(6, 1));
  Rect inside = rect.inset(gap / 2, 0).shifted({0, 2});
  render::TextStyle style = plain(20, golden ? palette::night : palette::paper);
  const float words = canvas.text_width(button.label, style);
  const float indent = rect.w >= least_width_for_icon ? icon_room : 0;
  style.widest = inside.w - indent;
  inside = inside.inset((style.widest - std::min(words, style.widest)) / 2, 0);
  const bool two_lines = button.enabled && !button.gain.empty() && rect.h >= button_height - gap;
  canvas.text(button.label, inside.at(0, two_lines ? 0.33F : 0.5F) + Vec2(indent, 0), style);
  if (two_lines) {
    canvas.text(button.gain, inside.at(0, 0.71F) + Vec2(indent, 0),
                plain(15, golden ? palette::night : palette::good, Align::left, rect.right() - inside.x - indent - 4));
  }
  if (indent > 0) icon(button.icon, inside.at(0, 0.5F) + Vec2(16, 0), 34);
  if (asked && !button.enabled) ui.sound("ui_denied");
  return asked && button.enabled;
}

bool is_failing(const Desk& desk) { return 4 * desk.state.hero.hp <= as_fighter(desk.config, desk.state.hero).max_hp; }

std::string health_gained(const Desk& desk, int32_t percent) {
  Hero hero = desk.state.hero;
  const int32_t gain = heal(desk.config, hero, percent);
  return gain > 0 ? desk.say("buttons.heals", {{"hp", gain}}) : "";
}

}  // namespace clew::delve
