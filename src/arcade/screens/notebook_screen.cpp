// What the player has met in a mode, a section at a time, with gaps for the rest.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "catalog/notebook.hpp"
#include "ui/rich_text.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float notebook_picture = 72;
constexpr float narrowest_entry = 340;
constexpr float entry_name_height = 30;
constexpr Colour silhouette{0, 0, 0, 0.55F};

class NotebookScreen final : public Screen {
 public:
  NotebookScreen(Arcade& arcade, const GameEntry& game, const std::string& mode)
      : arcade_(arcade),
        game_(game),
        entries_(catalog::notebook_of(game.definition, mode)),
        met_(store::met_in(arcade.runs.records(), game.id, mode)) {
    for (const catalog::NotebookEntry& entry : entries_) {
      if (std::ranges::count(sections_, entry.section) > 0) continue;
      sections_.push_back(entry.section);
      tabs_.push_back({"book", arcade.text(game.phrase("notebook_sections." + entry.section))});
    }
  }

  std::string_view name() const override { return "notebook"; }

  void draw() override {
    const auto met = std::ranges::count_if(entries_, [&](const auto& entry) { return met_.contains(entry.id); });
    const std::string heading = arcade_.text("notebook.heading", {{"met", met}, {"all", entries_.size()}});
    draw_menu(arcade_, page_, {.heading = heading, .width = 1160, .height = 690}, [&](Rect& column) {
      if (tabs_.size() > 1 && ui::page_tabs(arcade_.ui, ui::add_row(column), tabs_, section_)) page_.rewind();
      draw_section(column);
    });
  }

 private:
  std::string words(const catalog::NotebookEntry& entry, const std::string& part) const {
    return arcade_.text(met_.contains(entry.id) ? game_.phrase("notebook." + entry.id + part) : "notebook.gap" + part);
  }

  float words_height(const catalog::NotebookEntry& entry, float cell_width) const {
    const float width = cell_width - notebook_picture - 3 * ui::gap;
    return entry_name_height + ui::measure_paragraph(arcade_.ui, words(entry, ".about"), width, {18}).y;
  }

  void draw_section(Rect& column) {
    std::vector<catalog::NotebookEntry> shown = entries_;
    std::erase_if(shown, [&](const catalog::NotebookEntry& entry) { return entry.section != sections_[section_]; });
    const int columns = std::max(static_cast<int>(column.w / narrowest_entry), 1);
    const float width = column.column(0, columns, ui::gap).w;
    for (size_t first = 0; first < shown.size(); first += columns) {
      const std::span row(shown.data() + first, std::min<size_t>(columns, shown.size() - first));
      float height = notebook_picture;
      for (const catalog::NotebookEntry& entry : row) height = std::max(height, words_height(entry, width));
      const Rect strip = column.take_top(height + 2 * ui::gap, ui::gap);
      for (int index = 0; index < std::ssize(row); ++index)
        draw_entry(strip.column(index, columns, ui::gap), row[index]);
    }
  }

  void draw_entry(Rect cell, const catalog::NotebookEntry& entry) {
    ui::Ui& ui = arcade_.ui;
    const bool met = met_.contains(entry.id);
    // The focus does nothing here but scroll the page.
    ui::row_ground(ui, cell, ui.hotspot(entry.id, cell).glow);
    cell = cell.inset(ui::gap, (cell.h - words_height(entry, cell.w)) / 2);
    ui.canvas().icon(arcade_.picture(game_.definition.asset_path("notebook#" + entry.id)),
                     cell.take_left(notebook_picture, ui::gap).centre(), notebook_picture,
                     met ? Colour(1) : silhouette);
    ui.canvas().text(words(entry, ".name"), cell.take_top(entry_name_height).at(0, 0.5F),
                     {.size = 22, .colour = met ? ui.theme.accent : ui.theme.quiet, .widest = cell.w});
    ui::paragraph(ui, words(entry, ".about"), cell, met ? ui.theme.body(18) : ui.theme.note(18));
  }

  Arcade& arcade_;
  const GameEntry& game_;
  std::vector<catalog::NotebookEntry> entries_;
  std::set<std::string> met_;
  std::vector<std::string> sections_;
  std::vector<ui::Tab> tabs_;
  size_t section_ = 0;
  ui::Page page_;
};

}  // namespace

void open_notebook(Arcade& arcade, const GameEntry& entry, const std::string& mode) {
  arcade.push(std::make_unique<NotebookScreen>(arcade, entry, mode));
}

}  // namespace clew::arcade
