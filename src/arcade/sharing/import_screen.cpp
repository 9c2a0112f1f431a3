// What shows while a backup is judged and stored, and what is then said of it.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "content/translation.hpp"
#include "store/import.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr double import_seconds_a_frame = 0.03;

class ImportScreen final : public Screen {
 public:
  ImportScreen(Arcade& arcade, store::Backup backup) : arcade_(arcade), import_(arcade.files, std::move(backup)) {}

  std::string_view name() const override { return "import"; }

  void enter() override {
    arcade_.preferences.set(import_.settings());
    arcade_.change_settings(read_settings(arcade_.preferences));
    for (GameEntry& entry : arcade_.entries)
      entry.profile.bindings = GameEntry(entry.definition, arcade_.preferences).profile.bindings;
  }

  void draw() override {
    const double until = arcade_.platform.seconds() + import_seconds_a_frame;
    while (import_.take_next() && arcade_.platform.seconds() < until) {
    }
    page_.draw(arcade_.ui, {.heading = arcade_.text("import.heading")}, [&](Rect& column) {
      const std::string line = arcade_.text("import.progress", {{"done", import_.taken()}, {"all", import_.size()}});
      ui::add_paragraph(arcade_.ui, column, line, arcade_.ui.theme.note());
    });
    if (import_.is_finished()) conclude(import_.tally());
  }

 private:
  void conclude(const store::Import::Tally& tally) {
    const content::Phrases& text = arcade_.text;
    arcade_.trace(Value::map({{"type", "restored"}, {"added", tally.added}, {"failed", tally.failed}}));
    arcade_.go_home();
    if (tally.failed > 0) {
      return arcade_.complain(text("import.failed", {{"failed", tally.failed},
                                                     {"added", tally.added},
                                                     {"cause", content::translated_message(text, tally.problem)}}));
    }
    std::string line = text("import.done", {{"count", tally.added}});
    if (tally.beside > 0) line += "\n" + text("import.beside", {{"count", tally.beside}});
    if (tally.doubted > 0) line += "\n" + text("import.doubted", {{"count", tally.doubted}});
    arcade_.toasts.add({.text = line, .seconds = 7});
  }

  Arcade& arcade_;
  store::Import import_;
  ui::Page page_;
};

}  // namespace

void open_import(Arcade& arcade, store::Backup backup) {
  // An open workshop would not know of the new drafts.
  arcade.home = nullptr;
  arcade.go_home();
  arcade.push(std::make_unique<ImportScreen>(arcade, std::move(backup)));
}

}  // namespace clew::arcade
