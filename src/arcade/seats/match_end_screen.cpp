// The end of a game for two: who did what, and a rematch.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/ending_band.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/seats/seat_screens.hpp"
#include "core/text.hpp"
#include "ui/rich_text.hpp"

namespace clew::arcade {
namespace {

class MatchEndScreen final : public Screen {
 public:
  MatchEndScreen(Arcade& arcade, std::shared_ptr<Session> session, stage::Ending ending)
      : arcade_(arcade), session_(std::move(session)), ending_(std::move(ending)) {}

  std::string_view name() const override { return "match_end"; }

  void enter() override { band_.enter(); }

  void draw() override {
    const content::Phrases& text = arcade_.text;
    const GameEntry& entry = arcade_.entry(*session_);
    Verdict verdict = verdict_of(arcade_, entry, ending_, record_.result.outcome);
    std::vector<std::string> lines{verdict.reason, ui::literal(run_caption(text, entry, record_))};
    if (next_.wins[0] + next_.wins[1] > 1)
      lines.push_back(text("seats.matches", {{"first", next_.wins[0]}, {"second", next_.wins[1]}}));
    std::erase(lines, "");
    verdict.reason = joined(lines, "\n");
    band_.draw(
        {.verdict = verdict,
         .beside =
             [&](Rect& column) {
               add_deeds(arcade_, column, ending_, seat_names(text, record_.notes), record_.result.tally, band_.age());
             },
         .beside_width = deeds_width,
         .buttons = {
             {"again", text("seats.rematch"), [this] { rematch(); }, arcade_.ui.key_label("confirm")},
             {"eye", text("menu.watch"), [this] { open_replay(arcade_, replay_); }},
             {"podium", text("menu.scores"), [this] { open_scores(arcade_, session_->board(), session_->id()); }},
             home_choice(arcade_)}});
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
  EndingBand band_{arcade_};
};

}  // namespace

void open_match_end(Arcade& arcade, const std::shared_ptr<Session>& session, stage::Ending ending) {
  arcade.push(std::make_unique<MatchEndScreen>(arcade, session, std::move(ending)));
}

}  // namespace clew::arcade
