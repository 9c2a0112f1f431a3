// The settings, on a few pages. Each takes effect and is stored as it is changed.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

/// That of the fullest page, so that the tabs stay put.
constexpr float settings_height = 610;
constexpr int32_t text_size_step = 25;
constexpr size_t text_sizes = 5;

class SettingsScreen final : public Screen {
 public:
  explicit SettingsScreen(Arcade& arcade) : arcade_(arcade) {}

  std::string_view name() const override { return "settings"; }

  void enter() override {
    if (!std::exchange(entered_, true)) arcade_.ui.focus(label("music"));
  }

  void draw() override {
    settings_ = arcade_.settings();
    changed_ = false;
    draw_menu(arcade_, page_, {.heading = label("heading"), .width = 780, .height = settings_height},
              [&](Rect& column) { draw_page(column); });
    if (changed_) arcade_.change_settings(settings_);
  }

 private:
  std::string label(std::string_view key) const { return arcade_.text("settings." + std::string(key)); }

  void draw_page(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    const std::array<ui::Tab, 5> pages{{{"speaker", label("sound")},
                                        {"picture", label("picture")},
                                        {"heart", label("comfort")},
                                        {"keys", label("controls")},
                                        {"person", label("player")}}};
    constexpr std::array rows{&SettingsScreen::draw_sound, &SettingsScreen::draw_picture, &SettingsScreen::draw_comfort,
                              &SettingsScreen::draw_controls, &SettingsScreen::draw_player};
    ui::page_tabs(ui, column.take_top(ui::row_height, 2 * ui::gap), pages, shown_);
    note_ = nullptr;
    (this->*rows[shown_])(column);
    if (note_ != nullptr) ui::add_paragraph(ui, column, note_->as_text(), ui.theme.note(), 0);
  }

  /// Takes a row for the setting, and shows its note while it has the focus.
  Rect row_for(Rect& column, std::string_view key) {
    if (arcade_.ui.has_focus(label(key))) note_ = arcade_.text.find("settings.notes." + std::string(key));
    return ui::add_row(column);
  }

  void toggle(Rect& column, std::string_view key, bool& value) {
    changed_ |= ui::toggle(arcade_.ui, row_for(column, key), label(key), value);
  }

  template <int32_t least, int32_t most>
  void slider(Rect& column, std::string_view key, Ranged<least, most>& setting, int step, std::string_view unit = "%") {
    changed_ |= ui::slider(arcade_.ui, row_for(column, key), label(key), setting.value, least, most, step, unit);
  }

  /// Returns the index that is chosen now.
  size_t cycle(Rect& column, std::string_view key, std::string_view shown, size_t index, size_t count) {
    const int step = ui::cycler(arcade_.ui, row_for(column, key), label(key), shown);
    changed_ |= step != 0;
    return ui::cycled(index, step, count);
  }

  void draw_sound(Rect& column) {
    slider(column, "music", settings_.music, 5);
    slider(column, "effects", settings_.effects, 5);
    slider(column, "voice", settings_.voice, 5);
  }

  void draw_picture(Rect& column) {
    if (arcade_.platform.can_fill_screen()) toggle(column, "full_screen", settings_.full_screen);
    constexpr auto qualities = every<render::Quality>;
    settings_.quality = qualities[cycle(column, "quality", label(name_of(settings_.quality)),
                                        index_of(settings_.quality), qualities.size())];
    slider(column, "brightness", settings_.brightness, 10);
    slider(column, "wider_view", settings_.wider_view, 5, "°");
  }

  void draw_comfort(Rect& column) {
    // Not a slider, which would move away under the pointer as the text grew.
    const size_t size = cycle(column, "text_size", std::to_string(settings_.text_size) + "%",
                              (settings_.text_size - 100) / text_size_step, text_sizes);
    settings_.text_size.value = 100 + static_cast<int32_t>(size) * text_size_step;
    toggle(column, "shake", settings_.shake);
    toggle(column, "head_bob", settings_.head_bob);
    toggle(column, "flashes", settings_.flashes);
    slider(column, "speed", settings_.speed, 10);
  }

  void draw_controls(Rect& column) {
    ui::add_grid(arcade_.ui, column, {{"keys", label("keys"), [this] { open_keys(arcade_, arcade_.featured().id); }}});
    slider(column, "sensitivity", settings_.sensitivity, 10);
    toggle(column, "inverted", settings_.inverted);
    toggle(column, "toggles", settings_.toggles);
  }

  void draw_player(Rect& column) {
    ui::add_grid(arcade_.ui, column, {name_choice(arcade_)});
    const std::vector<std::string> codes = content::languages();
    const auto language = static_cast<size_t>(std::ranges::find(codes, arcade_.language()) - codes.begin());
    const std::string shown = arcade_.speaks_language() ? arcade_.text("language") : arcade_.language() + "…";
    // With an id, so that it keeps the focus when its label changes.
    const int step = ui::cycler(arcade_.ui, ui::add_row(column), label("language"), shown, "language");
    if (step != 0) arcade_.choose_language(codes[ui::cycled(language, step, codes.size())]);
    note_ = arcade_.text.find("settings.notes.name");
  }

  Arcade& arcade_;
  Settings settings_;
  size_t shown_ = 0;
  /// Of the row that has the focus; good only while a page is being drawn.
  const Value* note_ = nullptr;
  bool changed_ = false;
  bool entered_ = false;
  ui::Page page_;
};

}  // namespace

void open_settings(Arcade& arcade) { arcade.push(std::make_unique<SettingsScreen>(arcade)); }

}  // namespace clew::arcade
