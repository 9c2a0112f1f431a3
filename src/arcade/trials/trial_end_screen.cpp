// After a trial: the medal, which of its conditions were met, and the way to try again or go on.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/ending_band.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/trials/goal_rows.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "stage/hud/goal_words.hpp"
#include "store/thread_progress.hpp"

namespace clew::arcade {
namespace {

constexpr float goal_rows_width = 560;

class TrialEndScreen final : public Screen {
 public:
  TrialEndScreen(Arcade& arcade, std::shared_ptr<Session> session, const stage::Ending& ending)
      : arcade_(arcade),
        session_(std::move(session)),
        referee_(*session_->game().referee()),
        replay_(session_->replay()),
        reason_(reason(ending) + news()) {
    if (proves_draft()) {
      catalog::TrialFile proved = *file_;
      proved.maker = arcade.settings().name;
      proved.proof = replay_.inputs;
      file_ = std::make_shared<const catalog::TrialFile>(std::move(proved));
      reason_ += "\n" + arcade.text("making.proved");
    }
    arcade.trace(Value::map({{"type", "medal"}, {"medal", name_of(referee_.medal())}}));
  }

  std::string_view name() const override { return "trial_end"; }

  void enter() override {
    if (band_.age() == 0 && has_medal()) arcade_.ui.sound("ui_fanfare");
    band_.enter();
  }

  void draw() override {
    const auto goals = [this](Rect& column) {
      add_goal_rows(arcade_, column, *session_, is_met() ? std::optional(referee_.medal()) : std::nullopt);
    };
    band_.draw({.verdict = verdict(), .beside = goals, .beside_width = goal_rows_width, .buttons = choices()});
    if (arcade_.pressed_in_menu(stage::Action::restart)) try_again();
  }

 private:
  bool is_met() const { return referee_.sheet().ruling == sim::Ruling::met; }
  bool proves_draft() const {
    return referee_.medal() == sim::Medal::gold && file_ && file_->proof.size() == 0 && !file_->maze.empty() &&
           replay_.inputs.size() <= catalog::longest_proof;
  }
  bool has_medal() const { return referee_.medal() != sim::Medal::none; }

  std::string reason(const stage::Ending& ending) const {
    const content::Phrases& text = arcade_.text;
    const sim::Ruling ruling = referee_.sheet().ruling;
    if (ruling == sim::Ruling::ended && !referee_.sheet().won) return ending.reason;
    if (!is_met()) return text("trial.reasons." + std::string(name_of(ruling)));
    const std::vector<const store::Record*> rows = store::scoreboard(arcade_.runs.records(), session_->board());
    const bool leads = rows.empty() || rows.front()->id == session_->id();
    const std::string time = text("trial.time", {{"time", trial_time(session_->game().tick())}});
    if (leads) return rows.size() > 1 ? time + " · " + text("end.best") : time;
    return time + " · " + text("trial.best", {{"time", trial_time(rows.front()->result.ticks)}});
  }

  /// What this run has opened, each on a line of its own.
  std::string news() const {
    const content::Phrases& text = arcade_.text;
    store::Records earlier;
    for (const auto& [id, record] : arcade_.runs.records()) {
      if (!record.notes.trial.empty() && id != session_->id()) earlier.emplace(id, record);
    }
    const store::ThreadProgress before(earlier);
    const store::ThreadProgress now(arcade_.runs.records());
    std::string lines;
    for (int32_t chapter = 1; chapter <= catalog::chapter_count; ++chapter) {
      if (now.is_open(chapter) && !before.is_open(chapter))
        lines += "\n" + text("thread.opened", {{"chapter", text.at("thread.chapters").as_list().at(chapter - 1)}});
    }
    const GameEntry& entry = arcade_.entry(*session_);
    for (int32_t look = before.looks_earned(entry.id); look < now.looks_earned(entry.id); ++look)
      lines += "\n" + text("thread.new_look", {{"look", text.at(entry.phrase("hero_looks")).as_list().at(look)}});
    return lines;
  }

  Verdict verdict() const {
    const ui::Theme& theme = arcade_.ui.theme;
    return {stage::medal_picture(referee_.medal()),
            arcade_.text(is_met() ? "trial.medals." + std::string(name_of(referee_.medal())) : "trial.missed"), reason_,
            is_met() ? theme.accent : theme.danger};
  }

  std::vector<ui::Choice> choices() {
    const content::Phrases& text = arcade_.text;
    std::vector<ui::Choice> all{
        {"again", text("trial.again"), [this] { try_again(); }, arcade_.key_in_menu(stage::Action::restart), "again"}};
    const RunPlan& plan = session_->plan();
    if (!plan.leg.empty()) {
      all.front().label = text("day.again");
      all.insert(all.begin(),
                 {"onward", text("day.next"), [this, date = plan.leg] { go_on_in_day(arcade_, date); }, "", "next"});
    } else if (!plan.trial.empty()) {
      all.insert(
          all.begin() + (has_medal() ? 0 : 1),
          {"onward", text("thread.next"), [this, id = plan.trial] { go_on_in_thread(arcade_, id); }, "", "next"});
    }
    const auto others = [this](Rect& column) { ui::add_grid(arcade_.ui, column, other_choices()); };
    all.push_back(more_choice(arcade_, {.width = 440}, others));
    all.push_back(home_choice(arcade_));
    return all;
  }

  std::vector<ui::Choice> other_choices() {
    const content::Phrases& text = arcade_.text;
    std::vector<ui::Choice> all;
    offer_makers_race(all, arcade_, *session_);
    all.push_back({"eye", text("menu.watch"), [this] { open_replay(arcade_, replay_); }});
    all.push_back({"podium", text("menu.scores"), [this] { open_scores(arcade_, session_->board(), session_->id()); }});
    if (session_->plan().trial.empty()) offer_trial_sharing(all, arcade_, file_);
    return all;
  }

  void try_again() { start_run(arcade_, session_->next_plan(), Opening::play); }

  Arcade& arcade_;
  std::shared_ptr<Session> session_;
  const sim::Referee& referee_;
  sim::Replay replay_;
  std::shared_ptr<const catalog::TrialFile> file_ = session_->plan().file;
  std::string reason_;
  EndingBand band_{arcade_};
};

}  // namespace

void open_trial_end(Arcade& arcade, const std::shared_ptr<Session>& session, const stage::Ending& ending) {
  arcade.push(std::make_unique<TrialEndScreen>(arcade, session, ending));
}

}  // namespace clew::arcade
