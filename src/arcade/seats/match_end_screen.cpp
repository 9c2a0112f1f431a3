// The end of a game for two: who did what, and a rematch.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/screens/verdict.hpp"
#include "arcade/seats/seat_screens.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

class MatchEndScreen final : public Screen {
 public:
  MatchEndScreen(Arcade& arcade, std::shared_ptr<Session> session, stage::Ending ending)
      : arcade_(arcade), session_(std::move(session)), ending_(std::move(ending)) {}

  std::string_view name() const override { return "match_end"; }

  void enter() override {
    if (age_ == 0) arcade_.ui.guard(ui::Change::result);
  }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const GameEntry& entry = arcade_.entry(*session_);
    age_ += ui.dt();
    const std::vector<ui::Choice> foot{
        {"again", text("seats.rematch"), [this] { rematch(); }, ui.key_label("confirm")},
        {"eye", text("menu.watch"), [this] { open_replay(arcade_, replay_); }},
        {"podium", text("menu.scores"), [this] { open_scores(arcade_, session_->board(), session_->id()); }},
        {"home", home_caption(arcade_), [this] { arcade_.go_home(); }, ui.key_label("back")}};
    page_.draw(
        ui, {.width = 860, .foot_first = true},
        [&](Rect& column) {
          add_verdict(arcade_, column, entry, ending_, record_.result.outcome, age_);
          add_deeds(arcade_, column, ending_, seat_names(text, record_.notes), record_.result.tally, age_);
          std::string caption = ui::literal(run_caption(text, entry, record_));
          if (next_.wins[0] + next_.wins[1] > 1)
            caption = text("seats.matches", {{"first", next_.wins[0]}, {"second", next_.wins[1]}}) + " · " + caption;
          column.take_top(ui::gap);
          ui::add_paragraph(ui, column, caption, {19, ui.theme.quiet, render::Align::right}, 0);
        },
        foot);
    if (ui.take(ui::Command::back)) arcade_.go_home();
    if (arcade_.pressed_in_menu(stage::Action::restart)) rematch();
  }

 private:
  void rematch() { start_run(arcade_, next_, Opening::play); }

  Arcade& arcade_;
  std::shared_ptr<Session> session_;
  stage::Ending ending_;
  sim::Replay replay_ = session_->replay();
  store::Record record_ = session_->record();
  RunPlan next_ = session_->next_plan();
  float age_ = 0;
  ui::Page page_;
};

}  // namespace

void open_match_end(Arcade& arcade, const std::shared_ptr<Session>& session, stage::Ending ending) {
  arcade.push(std::make_unique<MatchEndScreen>(arcade, session, std::move(ending)));
}

}  // namespace clew::arcade
