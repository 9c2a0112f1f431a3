#include "games/delve/view/context.hpp"

#include <utility>

#include "content/translation.hpp"
#include "games/delve/rules/hero.hpp"
#include "games/delve/rules/relics/quest.hpp"
#include "stage/hud/layout.hpp"
#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"

namespace clew::delve {
namespace {

struct WidgetLooks {
  Drawing plate, bar_ground, health, button, disabled_button, urgent_button, button_face;
  /// At rest, and under the pointer.
  std::array<Colour, 2> grounds, urgent_grounds;
  CLEW_FIELDS(plate, bar_ground, health, button, disabled_button, urgent_button, button_face, grounds, urgent_grounds)
};

const render::Looks<WidgetLooks> widget_looks{"games/delve/looks/widgets.toml"};

constexpr float icon_room = 38;
constexpr float least_width_for_icon = 125;

}  // namespace

Context::Context(stage::Stage& on, const Config& rules, const State& run)
    : stage(on), ui(on.ui), canvas(on.graphics.canvas()), config(rules), state(run), offered_(choices(rules, run)) {}

void Context::watch_pointer() {
  const ui::Pointer& pointer = ui.devices().pointer();
  pointing = (pointing && ui.devices().presses().empty()) || pointer.moved_by != Vec2(0) || pointer.pressed;
}

int32_t Context::take_choice() {
  const std::optional<Choice> choice = std::exchange(chosen_, std::nullopt);
  return choice ? index_among(offered_, *choice) : sim::no_choice;
}

std::string Context::say(std::string_view phrase, std::initializer_list<Value::Entry> values) const {
  return stage.text(std::string("delve.").append(phrase), values);
}

std::string Context::shown(std::string_view english) const { return content::translated(stage.text, english); }

std::string Context::monster_name(int32_t species, Modifier modifier, bool boss) const {
  const std::string name = shown(config.species[species].name);
  return boss ? name : say("fight.monster", {{"modifier", word("modifiers", modifier)}, {"name", name}});
}

render::Picture Context::picture(std::string_view sheet, std::string_view region) const {
  std::string name = std::string("games/delve/").append(sheet);
  if (!region.empty()) name.append("#").append(region);
  return stage.graphics.art.picture(name);
}

void Context::icon(std::string_view name, Vec2 centre, float size, Colour tint) const {
  canvas.icon(picture("icons", name), centre, size, tint);
}

void Context::plate(Rect rect, Colour rim, float opacity) const {
  draw(widget_looks->plate, rect, {{"rim", rim}, {"opacity", opacity}});
}

void Context::reserve(Rect rect) const {
  if (rect.w > 0 && rect.h > 0) stage.hud.reserve(rect);
}

void Context::bar(Rect rect, float share, float lagging, Colour colour) const {
  const auto part = [&](float of) { return Rect{rect.x, rect.y, rect.w * saturate(of), rect.h}; };
  const float radius = std::min(rect.h / 2, 5.F);
  draw(widget_looks->bar_ground, rect);
  if (lagging > share) canvas.fill(part(lagging), palette->paper, radius);
  if (share > 0) canvas.gradient(part(std::min(share, lagging)), shaded(colour, 1.15F), shaded(colour, 0.7F), radius);
}

void Context::health_bar(Rect rect, float shown, int32_t hp, int32_t most) const {
  bar(rect, static_cast<float>(hp) / most, shown / most, palette->thread);
  draw(widget_looks->health, rect, {{"share", say("hud.share", {{"part", hp}, {"whole", most}})}});
}

float Context::key_hint(std::string_view action, Vec2 at, float size) const {
  if (!ui.key_label || is_touched()) return 0;
  const std::string label = ui.key_label(action);
  return label.empty() ? 0 : ui::key_cap(ui, label, at, size);
}

void Context::draw(const stage::Floaters& floaters, Vec2 origin, float scale) const {
  const Typeface usual = std::exchange(ui.theme.heading, Typeface::plain);
  // The canvas is zoomed already, and beside small figures the numbers must not grow with it.
  const float text_scale = std::exchange(ui.text_scale, std::min(1.F, 0.4F + scale));
  floaters.draw(ui, [&](Vec3 at) { return std::optional(origin + Vec2(at) * scale); });
  ui.theme.heading = usual;
  ui.text_scale = text_scale;
}

bool Context::pressed(std::string_view action) const {
  if (action == key::confirm) return ui.take(ui::Command::confirm);
  return ui.enabled && ui.action_pressed && ui.action_pressed(action);
}

bool Context::hovers(Rect rect) const {
  const bool has_pointer = ui.devices().last_used() == ui::Device::keyboard || ui.devices().pointer().down;
  return ui.enabled && pointing && has_pointer && rect.contains(ui.pointer());
}

bool Context::clicked(Rect rect) const {
  const ui::Pointer& pointer = ui.devices().pointer();
  return ui.enabled && pointer.released && rect.contains(ui.pointer()) &&
         rect.contains(canvas.from_pixels(pointer.pressed_at));
}

bool Context::takes(const KeyButton& button) const {
  const bool asked = clicked(button.rect) || pressed(button.key);
  if (asked && !button.enabled) ui.sound("ui_denied");
  return asked && button.enabled;
}

std::string Context::in_words(const KeyButton& button) const {
  return ui::listed({button.label, button.enabled ? button.gain : "", is_touched() ? "" : ui.key_label(button.key)});
}

void Context::draw(const KeyButton& button) const {
  const Rect rect = button.rect;
  const bool lit = button.enabled && hovers(rect);
  const bool golden = button.urgent && button.enabled;
  if (ui.transcript != nullptr)
    ui.transcript->add_control(canvas, button.key, rect, {.name = in_words(button), .available = button.enabled});
  const auto saved = canvas.save();
  if (lit && ui.devices().pointer().down) canvas.translate({0, 2});
  draw(golden           ? widget_looks->urgent_button
       : button.enabled ? widget_looks->button
                        : widget_looks->disabled_button,
       rect,
       {{"ground", (golden ? widget_looks->urgent_grounds : widget_looks->grounds)[lit ? 1 : 0]},
        {"lit", lit},
        {"time", time}});
  canvas.fade(button.enabled ? 1 : 0.45F);
  key_hint(button.key, rect.at(0, 0) + Vec2(6, 1));
  const float indent = rect.w >= least_width_for_icon ? icon_room : 0;
  const float room = rect.w - gap - indent;
  const float words = std::min(widget_looks->button_face.text_width(canvas, {{"label", button.label}}), room);
  const bool two_lines = button.enabled && !button.gain.empty() && rect.h >= button_height - gap;
  draw(widget_looks->button_face, rect,
       {{"label", button.label},
        {"gain", two_lines ? std::string_view(button.gain) : std::string_view()},
        {"icon", picture(button.sheet, button.icon)},
        {"with_icon", indent > 0},
        {"ink", golden ? palette->night : palette->paper},
        {"gain_ink", golden ? palette->night : palette->good},
        {"left", (rect.w + indent - words) / 2},
        {"raised", two_lines ? rect.h : 0},
        {"room", room},
        {"width", rect.w}});
}

bool is_failing(const Context& context) {
  return 4 * context.state.hero.hp <= as_fighter(context.config, context.state.hero).max_hp;
}

float candle_left(const Context& context) {
  if (!context.state.quest) return 1;
  const int32_t full = std::max(full_candle(context.config, context.state), 1);
  return saturate(static_cast<float>(context.state.quest->candle) / static_cast<float>(full));
}

std::string health_gained(const Context& context, int32_t percent) {
  Hero hero = context.state.hero;
  const int32_t gain = heal(context.config, hero, percent);
  return gain > 0 ? context.say("buttons.heals", {{"hp", gain}}) : "";
}

}  // namespace clew::delve
