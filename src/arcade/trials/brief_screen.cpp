// Before a trial: its line of story, its goal and its medals.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/trials/goal_rows.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "arcade/workshop/opening.hpp"
#include "catalog/trials.hpp"
#include "content/translation.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float brief_emblem_side = 72;

class BriefScreen final : public Screen {
 public:
  BriefScreen(Arcade& arcade, Session& session, bool before_play)
      : arcade_(arcade), session_(session), entry_(arcade.entry(session)), before_play_(before_play) {
    const std::vector<const store::Record*> rows = store::scoreboard(arcade.runs.records(), session.board());
    if (!rows.empty() && rows.front()->result.outcome == sim::Outcome::won) best_ = rows.front()->result;
    has_runs_ = !rows.empty();
  }

  std::string_view name() const override { return "brief"; }
  bool is_still() const override { return true; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const sim::Trial& trial = *session_.setup().trial;
    page_.draw(
        ui,
        {.heading =
             trial.title.empty() ? arcade_.text("trial.untitled") : content::translated(arcade_.text, trial.title),
         .width = 860,
         .foot_first = true},
        [&](Rect& column) {
          if (!trial.story.empty()) {
            ui::add_captioned(ui, column, arcade_.picture(entry_.icon("emblem")), brief_emblem_side,
                              ui::literal(content::translated(arcade_.text, trial.story)), ui.theme.body(22));
          }
          add_goal_rows(arcade_, column, session_,
                        best_ ? std::optional(catalog::trial_medal(best_->tally)) : std::nullopt);
          column.take_top(ui::gap / 2);
          ui::add_paragraph(ui, column, footnote(), ui.theme.note(), 0);
        },
        choices());
    if (ui.take(ui::Command::back)) leave();
  }

 private:
  std::string footnote() const {
    const content::Phrases& text = arcade_.text;
    std::string line = text(entry_.phrase("title"));
    if (const auto& file = session_.plan().file; file && session_.plan().trial.empty() && !file->maker.empty())
      line += " · " + text("trial.made_by", {{"name", ui::literal(file->maker)}});
    if (best_) line += " · " + text("trial.best", {{"time", trial_time(best_->ticks)}});
    if (!session_.plan().leg.empty()) line += " · " + text("day.counts");
    return line + " · " + text("trial.add_up");
  }

  void leave() { before_play_ ? arcade_.go_home() : arcade_.pop(); }

  std::vector<ui::Choice> choices() {
    const content::Phrases& text = arcade_.text;
    // Someone who meets a trial of the Thread for the first time wants only to start it.
    const bool has_extras = before_play_ && (has_runs_ || session_.plan().trial.empty());
    std::vector<ui::Choice> all;
    if (before_play_) {
      all.push_back({"play", text("guide.start"), [this] { arcade_.pop(); }, arcade_.ui.key_label("confirm"), "start"});
      if (has_extras && !session_.plan().rival) offer_makers_race(all, arcade_, session_);
    }
    all.push_back({"about", text("menu.guide"), [this] { open_guide(arcade_, entry_, session_.setup().mode, false); }});
    if (before_play_ && has_runs_)
      all.push_back({"podium", text("menu.scores"), [this] { open_scores(arcade_, session_.board()); }});
    const bool from_workshop = arcade_.is_home("workshop");
    if (const auto& file = session_.plan().file; has_extras && file && !file->maze.empty() && !from_workshop)
      all.push_back({"pencil", text("trial.edit"), [this, file] { open_trial_in_workshop(arcade_, *file); }});
    all.push_back({"back", text("menu.back"), [this] { leave(); }, arcade_.ui.key_label("back")});
    if (!before_play_) std::ranges::reverse(all);
    return all;
  }

  Arcade& arcade_;
  Session& session_;
  const GameEntry& entry_;
  bool before_play_;
  bool has_runs_ = false;
  std::optional<sim::Result> best_;
  ui::Page page_;
};

}  // namespace

void open_brief(Arcade& arcade, Session& session, bool before_play) {
  arcade.push(std::make_unique<BriefScreen>(arcade, session, before_play));
}

}  // namespace clew::arcade
