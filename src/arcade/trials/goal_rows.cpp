#include "arcade/trials/goal_rows.hpp"

#include <fmt/core.h>

#include "arcade/screens/screens.hpp"
#include "arcade/sharing/links.hpp"
#include "catalog/trials.hpp"
#include "core/text.hpp"
#include "stage/hud/goal_words.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float goal_row_icon = 40;
constexpr float goal_row_tick = 30;

void add_goal_row(Arcade& arcade, Rect& column, const std::string& picture, const std::string& words, bool ticked) {
  ui::Ui& ui = arcade.ui;
  const render::TextStyle style = ui.theme.body(21);
  const float width = column.w - goal_row_icon - goal_row_tick - 4 * ui::gap;
  const float height = ui::measure_paragraph(ui, words, width, style).y;
  Rect row = column.take_top(std::max(height, goal_row_icon) + ui::gap, ui::gap / 2);
  ui::row_ground(ui, row, 0);
  row = row.inset(ui::gap, 0);
  ui.canvas().icon(arcade.picture(picture), row.take_left(goal_row_icon, ui::gap).centre(), goal_row_icon);
  if (ticked) ui.canvas().icon(arcade.picture("icons#tick"), row.take_right(goal_row_tick).centre(), goal_row_tick);
  ui::paragraph(ui, words, {row.x, row.centre().y - height / 2, width, 0}, style);
}

}  // namespace

void add_goal_rows(Arcade& arcade, Rect& column, const Session& session, std::optional<sim::Medal> earned) {
  const auto asked_by = [&](sim::Medal medal) {
    return stage::goal_words(arcade.text, session.setup().game, session.game().referee()->goal(medal));
  };
  const bool goal_is_bronze = asked_by(sim::Medal::bronze).empty();
  for (const sim::Medal medal : every<sim::Medal>) {
    if (goal_is_bronze && medal == sim::Medal::none) continue;
    const std::string words = asked_by(goal_is_bronze && medal == sim::Medal::bronze ? sim::Medal::none : medal);
    const std::string heading = arcade.text("goal.rows." + std::string(name_of(medal)));
    add_goal_row(arcade, column, medal == sim::Medal::none ? "icons#flag" : stage::medal_picture(medal),
                 heading + " " + (words.empty() ? arcade.text("goal.no_more") : words), earned && medal <= *earned);
  }
}

std::string trial_file_name(const catalog::TrialFile& file) {
  std::string stem = file.game + "-" + lower_case(file.trial.title);
  std::ranges::replace(stem, ' ', '-');
  std::erase_if(stem, [](char letter) {
    return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9') && letter != '-';
  });
  return stem.substr(0, stem.find_last_not_of('-') + 1).append(catalog::trial_ending);
}

std::string trial_time(Ticks ticks) {
  return fmt::format("{}.{}", content::clock_text(ticks / ticks_per_second),
                     ticks % ticks_per_second * 10 / ticks_per_second);
}

void offer_makers_race(std::vector<ui::Choice>& choices, Arcade& arcade, const Session& session) {
  if (!session.plan().file || session.plan().file->proof.size() == 0) return;
  choices.push_back({"ghost", arcade.text("trial.race"), [&arcade, &session] {
                       RunPlan plan = session.next_plan();
                       plan.rival = std::make_shared<const sim::Replay>(catalog::makers_run(*plan.file));
                       start_run(arcade, plan, Opening::play);
                     }});
}

void offer_trial_sharing(std::vector<ui::Choice>& choices, Arcade& arcade,
                         std::shared_ptr<const catalog::TrialFile> file) {
  if (!file || file->proof.size() == 0) return;
  if (!arcade.hooks.address.empty()) {
    choices.push_back({"link", arcade.text("trial.link"), [&arcade, file] {
                         const std::optional<std::string> link = trial_link(arcade.hooks.address, *file);
                         if (!link) return arcade.complain(arcade.text("trial.too_long"));
                         arcade.copy(*link, arcade.text("trial.copied"));
                       }});
  }
  choices.push_back({"save", arcade.text("trial.save"), [&arcade, file = std::move(file)] {
                       arcade.export_file(trial_file_name(*file), write_trial(*file));
                     }});
}

}  // namespace clew::arcade
