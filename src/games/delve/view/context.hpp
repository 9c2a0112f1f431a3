// What every part of the view works with: the run, the words and pictures, and the choice that the player makes.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>
#include "games/delve/rules/choices.hpp"
#include "games/delve/view/palette.hpp"
#include "render/looks/drawing.hpp"
#include "stage/hud/floaters.hpp"
#include "stage/view/view.hpp"

namespace clew::delve {

using render::Align;
using render::Canvas;
using render::Curve;
using render::Drawing;
using render::Typeface;

constexpr float margin = 14;
constexpr float gap = 8;
constexpr float button_height = 54;
constexpr float cramped_button_height = 42;
/// The arcade's pause button has the top right corner.
constexpr float pause_corner = 70;
/// For a screen that is upright or touched.
constexpr float small_screen_zoom = 1.2F;

/// The actions of game.toml, by what they do here.
namespace key {
constexpr std::string_view again = "action";
constexpr std::string_view rest = "action";
constexpr std::string_view pack = "alt";
constexpr std::string_view potion = "use";
constexpr std::string_view bestiary = "extra_1";
constexpr std::string_view flee = "extra_2";
constexpr std::string_view off_hand = "extra_3";
constexpr std::array<std::string_view, 3> skills{"extra_4", "extra_5", "extra_6"};
constexpr std::string_view confirm = "confirm";
}  // namespace key

CLEW_ENUM(Page, pack, trade, relics, bestiary, log)

/// A button that is worked by the pointer or by its own key, and never takes the focus: the arrows are busy.
struct KeyButton {
  Rect rect;
  std::string label;
  std::string_view icon;
  std::string_view key;
  bool enabled = true;
  bool urgent = false;
  /// What it would gain the player, under the label.
  std::string gain;
  std::string_view sheet = "icons";
};

inline bool is_upright(Rect screen) { return screen.h > screen.w; }
/// Large text has left too little room for the usual layout.
inline bool is_cramped(Rect screen) {
  return screen.h < (is_upright(screen) ? 980 : 560) || screen.w < (is_upright(screen) ? 440 : 860);
}

class Context {
 public:
  Context(stage::Stage& on, const Config& rules, const State& run);

  stage::Stage& stage;
  ui::Ui& ui;
  Canvas& canvas;
  const Config& config;
  const State& state;
  /// Seconds of play.
  float time = 0;
  /// Which of the hero's looks each wears; 0 is the usual one.
  int32_t look = 0, ghosts_look = 0;
  /// False from a key's press until the pointer next moves, so that a resting mouse lights nothing.
  bool pointing = false;

  /// The page of the menu that the player has just asked for.
  std::optional<Page> wanted_page;
  /// The player has just asked to look at the event where the hero stands.
  bool wants_event = false;

  /// Once a frame.
  void watch_pointer();
  /// After the state has changed.
  void refresh() { offered_ = choices(config, state); }
  bool offers(const Choice& choice) const { return index_among(offered_, choice) >= 0; }
  void choose(const Choice& choice) { chosen_ = choice; }
  bool has_chosen() const { return chosen_.has_value(); }
  int32_t take_choice();

  std::string say(std::string_view phrase, std::initializer_list<Value::Entry> values = {}) const;
  /// The phrase "group.member".
  template <class Enum>
  std::string word(std::string_view group, Enum member) const {
    return say(std::string(group).append(".").append(name_of(member)));
  }
  /// A name or a line from the items and monsters, as the player reads it.
  std::string shown(std::string_view english) const;
  /// "Deadly Plague Rat"; a boss has only its name.
  std::string monster_name(int32_t species, Modifier modifier, bool boss) const;

  render::Picture picture(std::string_view sheet, std::string_view region = {}) const;
  void icon(std::string_view name, Vec2 centre, float size, Colour tint = palette->white) const;
  void draw(const Drawing& drawing, Rect box, render::Inputs inputs = {}) const {
    drawing.draw(canvas, stage.graphics.art, box, inputs);
  }
  void draw(const Drawing& drawing, Vec2 at, render::Inputs inputs = {}) const {
    drawing.draw(canvas, stage.graphics.art, at, 0, inputs);
  }
  /// For a drawing whose inputs are one `text` and the box's `width`.
  void write(const Drawing& drawing, Rect box, std::string_view text) const {
    draw(drawing, box, {{"text", text}, {"width", box.w}});
  }
  /// Keeps tips, banners and notices off it.
  void reserve(Rect rect) const;
  /// A dark plate with a fine rim.
  void plate(Rect rect, Colour rim = faded(palette->gold, 0.3F), float opacity = 0.9F) const;
  /// `lagging` is the share that it had a moment ago.
  void bar(Rect rect, float share, float lagging, Colour colour) const;
  void health_bar(Rect rect, float shown, int32_t hp, int32_t most) const;
  /// Nothing on a touch screen. `at` is the middle of its left edge. Returns its width.
  float key_hint(std::string_view action, Vec2 at, float size = 17) const;

  void draw(const stage::Floaters& floaters, Vec2 origin, float scale) const;

  bool is_touched() const { return ui.devices().last_used() == ui::Device::touch; }
  bool pressed(std::string_view action) const;
  bool hovers(Rect rect) const;
  bool clicked(Rect rect) const;
  /// Whether the player works it in this frame.
  bool takes(const KeyButton& button) const;
  void draw(const KeyButton& button) const;
  /// For a screen reader.
  std::string in_words(const KeyButton& button) const;

 private:
  std::vector<Choice> offered_;
  std::optional<Choice> chosen_;
};

/// Whether the hero is down to a quarter of full health.
bool is_failing(const Context& context);
/// As a share of a whole one. In the default mode it never burns down.
float candle_left(const Context& context);
/// "+40 health", for a cure of so many percent; empty for a hero who is unhurt.
std::string health_gained(const Context& context, int32_t percent);

inline std::string with_sign(int32_t amount) { return (amount < 0 ? "−" : "+") + std::to_string(std::abs(amount)); }

/// For words only: the figures of this typeface are old-style, and its 1 reads as an I.
inline render::TextStyle heading(float size, Colour colour = palette->gold, Align align = Align::left,
                                 float widest = 0) {
  return {.size = size, .colour = colour, .align = align, .typeface = Typeface::book, .widest = widest};
}

inline render::TextStyle plain(float size, Colour colour = palette->paper, Align align = Align::left,
                               float widest = 0) {
  return {.size = size, .colour = colour, .align = align, .widest = widest};
}

inline render::TextStyle outlined(render::TextStyle style, Colour rim = palette->night) {
  style.outline = style.size / 9;
  style.outline_colour = rim;
  return style;
}

}  // namespace clew::delve
