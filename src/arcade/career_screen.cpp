// A game's achievements, and the player's statistics for it.
#include "arcade/screens.hpp"
#include "ui/page.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float badge_size = 60;

class CareerScreen final : public Screen {
 public:
  CareerScreen(Arcade& arcade, const Cabinet& cabinet)
      : arcade_(arcade), cabinet_(cabinet), career_(store::career(arcade.runs.records(), cabinet.id)) {}

  std::string_view name() const override { return "career"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const std::string heading = text("career.heading", {{"game", text(cabinet_.phrase("title"))},
                                                        {"earned", career_.achievements.size()},
                                                        {"all", cabinet_.achievements.size()}});
    page_.draw(ui, {.heading = heading, .width = 1040},
               [&](Rect& column) {
                 const int columns = column.w > 760 ? 2 : 1;
                 Rect row;
                 for (int index = 0; index < std::ssize(cabinet_.achievements); ++index) {
                   if (index % columns == 0) row = column.take_top(100, ui::gap);
                   draw_achievement(row.column(index % columns, columns, ui::gap), cabinet_.achievements[index]);
                 }
                 draw_statistics(column, columns * 2);
               },
               {{text("menu.back"), [&] { arcade_.pop(); }, ui.key_label("back")}});
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  void draw_achievement(Rect cell, const Achievement& achievement) {
    ui::Ui& ui = arcade_.ui;
    const bool earned = career_.achievements.contains(achievement.id);
    ui::row_ground(ui, cell, earned ? 0.6F : 0);
    cell = cell.inset(12, 6);
    const Vec2 badge = cell.take_left(badge_size, 14).centre();
    ui.canvas().icon(arcade_.picture(cabinet_.icon(achievement.icon)), badge, badge_size,
                     earned ? Colour(1) : Colour(0.45F, 0.45F, 0.5F, 0.7F));
    if (earned) ui.canvas().icon(arcade_.picture("icons#tick"), badge + Vec2(22), 28);
    const std::string key = cabinet_.phrase("achievements." + achievement.id);
    ui.canvas().text(arcade_.text(key + ".name"), cell.take_top(32).at(0, 0.55F),
                     {.size = 22, .colour = earned ? ui.theme.accent : ui.theme.text, .widest = cell.w});
    ui::paragraph(ui, arcade_.text(key + ".how"), cell, ui.theme.note(18));
  }

  void draw_statistics(Rect& column, int columns) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    std::vector<std::pair<std::string, std::string>> figures{
        {text("career.runs"), text.number(career_.runs)},
        {text("career.best"), text.number(career_.best.value_or(0))},
        {text("career.time"), content::clock_text(career_.ticks / ticks_per_second)}};
    if (career_.wins > 0) figures.emplace_back(text("career.wins"), text.number(career_.wins));
    for (const auto& [event, label] : text.find(cabinet_.phrase("statistics"))->as_map())
      figures.emplace_back(label.as_text(), text.number(career_.counts[event]));
    Rect row;
    for (int index = 0; index < std::ssize(figures); ++index) {
      if (index % columns == 0) row = column.take_top(66);
      const Rect cell = row.column(index % columns, columns, ui::gap);
      ui.canvas().text(figures[index].second, cell.at(0.5F, 0.38F), {28, ui.theme.text, render::Align::centre});
      ui.canvas().text(figures[index].first, cell.at(0.5F, 0.8F),
                       {.size = 18, .colour = ui.theme.quiet, .align = render::Align::centre, .widest = cell.w});
    }
  }

  Arcade& arcade_;
  const Cabinet& cabinet_;
  store::Career career_;
  ui::Page page_;
};

}  // namespace

void open_career(Arcade& arcade, const Cabinet& cabinet) {
  arcade.push(std::make_unique<CareerScreen>(arcade, cabinet));
}

}  // namespace clew::arcade
