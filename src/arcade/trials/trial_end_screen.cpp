// After a trial: the medal, which of its conditions were met, and the way to try again or go on.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/trials/goal_rows.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "stage/hud/goal_words.hpp"
#include "store/thread_progress.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float medal_lands_after = 0.45F;
constexpr float largest_medal = 112;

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
    if (age_ > 0) return;
    arcade_.ui.guard(ui::Change::result);
    if (has_medal()) arcade_.ui.sound("ui_fanfare");
  }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    age_ += ui.dt();
    page_.draw(
        ui, {.width = 860, .foot_first = true},
        [&](Rect& column) {
          draw_verdict(column);
          add_goal_rows(arcade_, column, *session_, is_met() ? std::optional(referee_.medal()) : std::nullopt);
        },
        choices());
    if (ui.take(ui::Command::back)) arcade_.go_home();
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

  void draw_verdict(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    const Colour tint = is_met() ? ui.theme.accent : ui.theme.danger;
    const float side = std::min(largest_medal, column.w / 4);
    Rect words = column;
    const Vec2 badge = Rect{words.take_left(side, 2 * ui::gap).x, column.y, side, side}.centre();
    if (has_medal()) ui.canvas().icon(arcade_.picture("sprites#glow"), badge, side * 1.3F, faded(tint, 0.6F));
    ui.canvas().icon(arcade_.picture(stage::medal_picture(referee_.medal())), badge,
                     side * overshoot(saturate(age_ / medal_lands_after)), Colour(1), 0.05F * std::sin(2 * age_));
    const std::string headline =
        arcade_.text(is_met() ? "trial.medals." + std::string(name_of(referee_.medal())) : "trial.missed");
    ui.canvas().text(headline, words.take_top(56).at(0, 0.55F),
                     {.size = 42, .colour = tint, .typeface = ui.theme.heading, .widest = words.w});
    ui::add_paragraph(ui, words, reason_, ui.theme.body(21), 0);
    column.take_top(std::max(side, words.y - column.y), ui::gap);
  }

  std::vector<ui::Choice> choices() {
    const content::Phrases& text = arcade_.text;
    std::vector<ui::Choice> all{
        {"again", text("trial.again"), [this] { try_again(); }, arcade_.key_in_menu(stage::Action::restart), "again"},
        {"home", home_caption(arcade_), [this] { arcade_.go_home(); }, arcade_.ui.key_label("back"), "home"}};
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
    offer_makers_race(all, arcade_, *session_);
    all.push_back({"eye", text("menu.watch"), [this] { open_replay(arcade_, replay_); }});
    all.push_back({"podium", text("menu.scores"), [this] { open_scores(arcade_, session_->board(), session_->id()); }});
    if (plan.trial.empty()) offer_trial_sharing(all, arcade_, file_);
    return all;
  }

  void try_again() { start_run(arcade_, session_->next_plan(), Opening::play); }

  Arcade& arcade_;
  std::shared_ptr<Session> session_;
  const sim::Referee& referee_;
  sim::Replay replay_;
  std::shared_ptr<const catalog::TrialFile> file_ = session_->plan().file;
  std::string reason_;
  float age_ = 0;
  ui::Page page_;
};

}  // namespace

void open_trial_end(Arcade& arcade, const std::shared_ptr<Session>& session, const stage::Ending& ending) {
  arcade.push(std::make_unique<TrialEndScreen>(arcade, session, ending));
}

}  // namespace clew::arcade
