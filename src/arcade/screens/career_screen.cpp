// A game's achievements, and the player's statistics for it.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float badge_size = 60;
constexpr float narrowest_cell = 350;
constexpr float name_height = 30;
constexpr float cell_padding = 12;

class CareerScreen final : public Screen {
 public:
  CareerScreen(Arcade& arcade, const GameEntry& entry)
      : arcade_(arcade), entry_(entry), career_(store::career(arcade.runs.records(), entry.id)) {}

  std::string_view name() const override { return "career"; }

  void draw() override {
    const content::Phrases& text = arcade_.text;
    const std::string heading = text("career.heading", {{"game", text(entry_.phrase("title"))},
                                                        {"earned", career_.achievements.size()},
                                                        {"all", entry_.achievements.size()}});
    draw_menu(arcade_, page_, {.heading = heading, .width = 1160}, [&](Rect& column) {
      const int columns = std::max(static_cast<int>(column.w / narrowest_cell), 1);
      const float height = cell_height(column.column(0, columns, ui::gap).w);
      Rect row;
      for (int index = 0; index < std::ssize(entry_.achievements); ++index) {
        if (index % columns == 0) row = column.take_top(height, ui::gap);
        draw_achievement(row.column(index % columns, columns, ui::gap), entry_.achievements[index]);
      }
      draw_statistics(column, columns + 1);
    });
  }

 private:
  std::string phrase(const catalog::Achievement& achievement, const char* part) const {
    return arcade_.text(entry_.phrase(achievement, part));
  }

  float height_of_words(const catalog::Achievement& achievement, float cell_width) const {
    const float width = cell_width - badge_size - 3 * cell_padding;
    return name_height + ui::measure_paragraph(arcade_.ui, phrase(achievement, "how"), width, {18}).y;
  }

  float cell_height(float width) const {
    float tallest = badge_size;
    for (const catalog::Achievement& each : entry_.achievements)
      tallest = std::max(tallest, height_of_words(each, width));
    return tallest + cell_padding;
  }

  void draw_achievement(Rect cell, const catalog::Achievement& achievement) {
    ui::Ui& ui = arcade_.ui;
    const bool earned = career_.achievements.contains(achievement.id);
    const std::string name = phrase(achievement, "name");
    const std::string how = phrase(achievement, "how");
    const ui::Transcript::Passage said(ui.transcript, ui::listed({earned ? "✓" : "", name, how}));
    ui::row_ground(ui, cell, earned ? 0.6F : 0);
    cell = cell.inset(cell_padding, (cell.h - height_of_words(achievement, cell.w)) / 2);
    const Vec2 badge = cell.take_left(badge_size, cell_padding).centre();
    ui.canvas().icon(arcade_.picture(entry_.icon(achievement.icon)), badge, badge_size,
                     earned ? Colour(1) : Colour(0.6F, 0.6F, 0.68F, 0.7F));
    if (earned) ui.canvas().icon(arcade_.picture("icons#tick"), badge + Vec2(22), 28);
    ui.canvas().text(name, cell.take_top(name_height).at(0, 0.5F),
                     {.size = 22, .colour = earned ? ui.theme.accent : ui.theme.text, .widest = cell.w});
    ui::paragraph(ui, how, cell, ui.theme.note(18));
  }

  void draw_statistics(Rect& column, int columns) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    std::vector<std::pair<std::string, std::string>> figures{
        {text("career.runs"), text.number(career_.runs)},
        {text("career.best"), text.number(career_.best.value_or(0))},
        {text("career.time"), content::clock_text(career_.ticks / ticks_per_second)}};
    if (career_.wins > 0) figures.emplace_back(text("career.wins"), text.number(career_.wins));
    for (const auto& [event, label] : text.at(entry_.phrase("statistics")).as_map())
      figures.emplace_back(label.as_text(), text.number(career_.counts[event]));
    column.take_top(ui::gap);
    Rect row;
    for (int index = 0; index < std::ssize(figures); ++index) {
      if (index % columns == 0) row = column.take_top(66, 6);
      const Rect cell = row.column(index % columns, columns, ui::gap);
      ui.canvas().text(figures[index].second, cell.at(0.5F, 0.38F), {28, ui.theme.text, render::Align::centre});
      ui.canvas().text(figures[index].first, cell.at(0.5F, 0.8F),
                       {.size = 18, .colour = ui.theme.quiet, .align = render::Align::centre, .widest = cell.w});
    }
  }

  Arcade& arcade_;
  const GameEntry& entry_;
  store::Career career_;
  ui::Page page_;
};

}  // namespace

void open_career(Arcade& arcade, const GameEntry& entry) { arcade.push(std::make_unique<CareerScreen>(arcade, entry)); }

}  // namespace clew::arcade
