// Rebinding: a game at a time, and each half of a shared keyboard.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/shell/stored_keys.hpp"
#include "core/text.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using stage::Action;
using ui::Control;

constexpr float seconds_to_answer = 5;

/// These work on every screen.
constexpr std::array reserved_keys{Control::f3, Control::f11};

struct KeySet {
  std::string id;
  std::string title;
  stage::Bindings* keys;
  stage::Bindings defaults;
  /// Of a half of the keyboard, the other.
  const stage::Bindings* neighbour = nullptr;
};

std::vector<KeySet> key_sets(Arcade& arcade) {
  std::vector<KeySet> sets;
  sets.reserve(arcade.entries.size() + arcade.frontend.halves.size());
  for (GameEntry& it : arcade.entries)
    sets.push_back({it.id, arcade.text(it.phrase("title")), &it.profile.bindings, it.default_bindings});
  for (const stage::Half half : every<stage::Half>) {
    auto& halves = arcade.frontend.halves;
    sets.push_back({id_of(half), arcade.text(id_of(half) + ".title"), &halves[index_of(half)],
                    stage::default_keys(half), &halves[1 - index_of(half)]});
  }
  return sets;
}

std::string action_label(const Arcade& arcade, const KeySet& set, Action action) {
  const std::string key = "actions." + std::string(name_of(action));
  return arcade.text(arcade.text.find(set.id + "." + key) != nullptr ? set.id + "." + key : key);
}

/// Of those among `controls` that are on a gamepad, or of those that are not.
std::string control_names(const Arcade& arcade, const std::vector<Control>& controls, bool pad) {
  std::vector<std::string> names;
  for (const Control control : controls) {
    if (is_pad(control) == pad) names.push_back(arcade.frontend.name_of_key(control));
  }
  return joined(names);
}

/// Waits for the control that an action is to have.
class ListeningScreen final : public Screen {
 public:
  ListeningScreen(Arcade& arcade, KeySet set, Action action) : arcade_(arcade), set_(std::move(set)), action_(action) {}

  std::string_view name() const override { return "listening"; }
  void enter() override { arcade_.ui.guard(ui::Change::choice); }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    left_ -= ui.dt();
    page_.draw(ui, {.heading = action_label(arcade_, set_, action_), .width = 560}, [&](Rect& column) {
      ui::add_paragraph(ui, column, arcade_.text("keys_screen.press", {{"seconds", std::lround(std::ceil(left_))}}),
                        ui.theme.body(), 0);
    });
    const std::vector<Control>& presses = ui.devices().presses();
    if (presses.empty() && left_ > 0) return;
    if (!presses.empty() && presses.front() != Control::escape) bind(presses.front());
    arcade_.pop();
  }

 private:
  void tell(const std::string& line) {
    arcade_.trace(Value::map({{"type", "notice"}, {"text", line}}));
    arcade_.toasts.add({.text = line, .seconds = 6});
  }

  /// It replaces the action's controls of the same device. An action that is left with none gets one of those in
  /// exchange, unless it is Restart, which no key should come to do unasked.
  void bind(Control control) {
    const std::string key = ui::literal(arcade_.frontend.name_of_key(control));
    if (std::ranges::count(reserved_keys, control) > 0)
      return tell(arcade_.text("keys_screen.reserved", {{"key", key}}));
    const auto has_it = [&](const std::vector<Control>& controls) { return std::ranges::count(controls, control) > 0; };
    if (set_.neighbour != nullptr && (!is_key(control) || std::ranges::any_of(*set_.neighbour, has_it)))
      return tell(arcade_.text("keys_screen.not_free", {{"key", key}}));
    stage::Bindings bindings = *set_.keys;
    std::vector<Control>& own = bindings[index_of(action_)];
    const auto same_device = [&](Control other) { return is_pad(other) == is_pad(control); };
    const auto given_up = std::ranges::find_if(own, same_device);
    for (const Action other : every<Action>) {
      std::vector<Control>& theirs = bindings[index_of(other)];
      if (other == action_ || std::erase(theirs, control) == 0) continue;
      if (other != Action::restart && given_up != own.end() && std::ranges::none_of(theirs, same_device))
        theirs.push_back(*given_up);
      const std::string left = control_names(arcade_, theirs, is_pad(control));
      tell(arcade_.text(left.empty() ? "keys_screen.taken" : "keys_screen.swapped",
                        {{"key", key}, {"action", action_label(arcade_, set_, other)}, {"left", ui::literal(left)}}));
    }
    std::erase_if(own, same_device);
    own.insert(own.begin(), control);
    rebind(arcade_.preferences, set_.id, *set_.keys, bindings);
  }

  Arcade& arcade_;
  KeySet set_;
  Action action_;
  float left_ = seconds_to_answer;
  ui::Page page_;
};

class KeysScreen final : public Screen {
 public:
  KeysScreen(Arcade& arcade, std::string_view game)
      : arcade_(arcade), shown_(&arcade.entry(game) - arcade.entries.data()) {}

  std::string_view name() const override { return "keys"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const std::vector<KeySet> sets = key_sets(arcade_);
    const KeySet& set = sets[shown_];
    const auto rows = [&](Rect& column) {
      const int step = ui::cycler(ui, ui::add_row(column), text("keys_screen.game"), set.title);
      shown_ = ui::cycled(shown_, step, sets.size());
      for (const Action action : every<Action>) {
        if (!set.defaults[index_of(action)].empty()) draw_row(ui::add_row(column), set, action);
      }
    };
    const auto reset = [&] { rebind(arcade_.preferences, set.id, *set.keys, set.defaults); };
    draw_menu(arcade_, page_, {.heading = text("settings.keys"), .width = 900, .height = 680}, rows,
              {{"undo", text("keys_screen.reset"), reset}});
  }

 private:
  void draw_row(Rect row, const KeySet& set, Action action) {
    ui::Ui& ui = arcade_.ui;
    const std::string label = action_label(arcade_, set, action);
    const ui::Hotspot spot = ui.hotspot(name_of(action), row);
    ui::row_ground(ui, row, spot.glow);
    row = row.inset(18, 0);
    ui.canvas().text(label, row.at(0, 0.5F), {.size = 21, .colour = ui.theme.text, .widest = row.w * 0.37F});
    for (const bool pad : {false, true}) {
      ui.canvas().text(control_names(arcade_, (*set.keys)[index_of(action)], pad), row.at(pad ? 0.72F : 0.4F, 0.5F),
                       {.size = 20, .colour = pad ? ui.theme.quiet : ui.theme.accent, .widest = row.w * 0.28F});
    }
    if (spot.chosen) arcade_.push(std::make_unique<ListeningScreen>(arcade_, set, action));
  }

  Arcade& arcade_;
  size_t shown_;
  ui::Page page_;
};

}  // namespace

void open_keys(Arcade& arcade, std::string_view game) { arcade.push(std::make_unique<KeysScreen>(arcade, game)); }

}  // namespace clew::arcade
