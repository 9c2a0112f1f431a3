// The settings, in one list. Each takes effect and is stored as it is changed.
#include "arcade/captions.hpp"
#include "arcade/screens.hpp"
#include "ui/page.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

class SettingsScreen final : public Screen {
 public:
  explicit SettingsScreen(Arcade& arcade) : arcade_(arcade) {}

  std::string_view name() const override { return "settings"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    settings_ = arcade_.settings();
    changed_ = false;
    page_.draw(ui, {.heading = label("heading"), .width = 760}, [&](Rect& column) { draw_rows(column); },
               {{arcade_.text("menu.back"), [&] { arcade_.pop(); }, ui.key_label("back")}});
    if (changed_) arcade_.change_settings(settings_);
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  std::string label(std::string_view key) const { return arcade_.text("settings." + std::string(key)); }

  void section(Rect& column, std::string_view key) {
    arcade_.ui.canvas().text(label(key), column.take_top(44).at(0, 0.55F), arcade_.ui.theme.title(23));
  }

  void toggle(Rect& column, std::string_view key, bool& value) {
    changed_ |= ui::toggle(arcade_.ui, ui::add_row(column), label(key), value);
  }

  template <int32_t least, int32_t most>
  void slider(Rect& column, std::string_view key, Ranged<least, most>& setting, int step, std::string_view unit = "%") {
    changed_ |= ui::slider(arcade_.ui, ui::add_row(column), label(key), setting.value, least, most, step, unit);
  }

  /// Returns the index that is chosen now.
  size_t cycle(Rect& column, std::string_view key, std::string_view shown, size_t index, size_t count) {
    const int step = ui::cycler(arcade_.ui, ui::add_row(column), label(key), shown);
    changed_ |= step != 0;
    return (index + count + step) % count;
  }

  void draw_rows(Rect& column) {
    section(column, "sound");
    slider(column, "music", settings_.music, 5);
    slider(column, "effects", settings_.effects, 5);
    slider(column, "voice", settings_.voice, 5);

    section(column, "picture");
    toggle(column, "full_screen", settings_.full_screen);
    constexpr auto qualities = every<render::Quality>;
    settings_.quality = qualities[cycle(column, "quality", label(name_of(settings_.quality)),
                                        index_of(settings_.quality), qualities.size())];
    slider(column, "brightness", settings_.brightness, 10);
    slider(column, "wider_view", settings_.wider_view, 5, "°");

    section(column, "comfort");
    // Not a slider, which would move away under the pointer as the text grew.
    constexpr int32_t size_step = 25;
    const auto size = cycle(column, "text_size", std::to_string(settings_.text_size) + "%",
                            (settings_.text_size - 100) / size_step, 5);
    settings_.text_size.value = 100 + static_cast<int32_t>(size) * size_step;
    toggle(column, "shake", settings_.shake);
    toggle(column, "head_bob", settings_.head_bob);
    toggle(column, "flashes", settings_.flashes);
    slider(column, "speed", settings_.speed, 10);
    if (settings_.speed < 100) ui::add_paragraph(arcade_.ui, column, label("slowed"), arcade_.ui.theme.note());

    section(column, "controls");
    if (ui::add_button(arcade_.ui, column, label("keys"))) open_keys(arcade_, arcade_.featured().id);
    slider(column, "sensitivity", settings_.sensitivity, 10);
    toggle(column, "inverted", settings_.inverted);
    toggle(column, "toggles", settings_.toggles);

    section(column, "player");
    offer_name(column);
    const std::vector<std::string> codes = content::languages();
    const auto language = static_cast<size_t>(std::ranges::find(codes, settings_.language) - codes.begin());
    if (codes.size() > 1)
      settings_.language = codes[cycle(column, "language", arcade_.text("language"), language, codes.size())];
  }

  void offer_name(Rect& column) {
    const std::string shown =
        arcade_.text("end.name", {{"name", player_caption(arcade_.text, {.name = settings_.name})}});
    if (!ui::button(arcade_.ui, ui::add_row(column), shown, {.id = "name"})) return;
    open_question(arcade_, {.heading = label("name"),
                            .text = settings_.name,
                            .most_letters = longest_name,
                            .take = [this](const std::string& name) {
                              settings_.name = name;
                              arcade_.change_settings(settings_);
                            }});
  }

  Arcade& arcade_;
  Settings settings_;
  bool changed_ = false;
  ui::Page page_;
};

}  // namespace

void open_settings(Arcade& arcade) { arcade.push(std::make_unique<SettingsScreen>(arcade)); }

}  // namespace clew::arcade
