// A game's own menu: go on, start afresh, the daily run, a seed, or a race.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "store/calendar.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

/// Every mode's note is given this height, so that the buttons stay put.
constexpr float two_lines = 66;

class LobbyScreen final : public Screen {
 public:
  LobbyScreen(Arcade& arcade, const GameEntry& entry) : arcade_(arcade), entry_(entry) {}

  std::string_view name() const override { return "lobby"; }

  void enter() override {
    career_ = store::career(arcade_.runs.records(), entry_.id);
    suspended_ = store::suspended_runs(arcade_.files);
    std::erase_if(suspended_, [&](const store::Record& record) { return record.game != entry_.id; });
  }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const bool low = is_low_screen(arcade_);
    page_.draw(ui, aside(arcade_, arcade_.text(entry_.phrase("title"))), [&](Rect& column) {
      if (!low) draw_pitch(column);
      ui::add_grid(ui, column, ways_in());
      offer_modes(column);
      ui::add_grid(ui, column, {daily_choice()});
      ui::add_grid(ui, column, other_choices(), low ? 3 : 2);
      column.y -= ui::gap;
    });
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  std::string mode() const { return std::string(entry_.definition.rules.modes()[mode_]); }

  RunPlan plan() const {
    RunPlan plan = session::fresh_plan(arcade_.platform, entry_.definition);
    plan.setup.mode = mode();
    return plan;
  }

  void draw_pitch(Rect& column) const {
    std::string pitch = arcade_.text(entry_.phrase("blurb"));
    if (career_.best) pitch += "\n*" + arcade_.text("front.best", {{"score", *career_.best}}) + "*";
    ui::add_captioned(arcade_.ui, column, arcade_.picture(entry_.icon("emblem")), 72, pitch, arcade_.ui.theme.body(19));
  }

  std::vector<ui::Choice> ways_in() {
    const content::Phrases& text = arcade_.text;
    std::vector<ui::Choice> all;
    all.reserve(suspended_.size() + 1);
    for (const store::Record& save : suspended_) {
      const std::string time = content::clock_text(save.result.ticks / ticks_per_second);
      all.push_back({.sign = "onward",
                     .label = text("lobby.resume"),
                     .act = [this, id = save.id] { resume(id); },
                     .id = save.id,
                     .note = time + " · " + text("run.points", {{"score", save.result.tally.score}})});
    }
    all.push_back(
        {"play", text(suspended_.empty() ? "lobby.play" : "lobby.new"), [this] { start_run(arcade_, plan()); }});
    return all;
  }

  void resume(const std::string& id) {
    if (std::shared_ptr<Session> session = Session::resume(arcade_, id))
      return open_play(arcade_, std::move(session), Opening::pause);
    arcade_.complain(arcade_.text("notice.save_gone"));
    enter();
  }

  std::vector<ui::Choice> other_choices() {
    const content::Phrases& text = arcade_.text;
    const catalog::Board board{entry_.id, mode()};
    return {{"die", text("lobby.seed"), [this] { ask_seed(); }},
            {"ghost", text("lobby.race"), [this] { open_rivals(arcade_, plan().setup); }},
            {"podium", text("menu.scores"), [this, board] { open_scores(arcade_, board); }},
            {"star", text("menu.career"), [this] { open_career(arcade_, entry_); }},
            {"book", text("menu.guide"), [this] { open_guide(arcade_, entry_, false); }},
            back_choice(arcade_)};
  }

  void offer_modes(Rect& column) {
    const size_t count = entry_.definition.rules.modes().size();
    if (count < 2) return;
    const std::string shown = mode_caption(arcade_.text, entry_, mode());
    mode_ = ui::cycled(mode_, ui::cycler(arcade_.ui, ui::add_row(column), arcade_.text("lobby.mode"), shown), count);
    const float top = column.y;
    ui::add_paragraph(arcade_.ui, column, arcade_.text(entry_.phrase("mode_notes." + mode())), arcade_.ui.theme.note());
    column.y = std::max(column.y, top + (is_low_screen(arcade_) ? 0 : two_lines));
  }

  ui::Choice daily_choice() {
    const content::Phrases& text = arcade_.text;
    const int64_t now = arcade_.platform.utc_seconds();
    const auto today = career_.dailies.find(store::date_of(now));
    const int32_t days = career_.streak(now);
    std::string note = today != career_.dailies.end() ? text("lobby.daily_done", {{"score", today->second}})
                       : days > 0                     ? text("lobby.daily_due")
                                                      : text("lobby.daily_about");
    if (days > 1) note += " · " + text("run.streak", {{"days", days}});
    return {.sign = "calendar",
            .label = text("lobby.daily"),
            .act = [this] { start_run(arcade_, session::daily_plan(arcade_.platform, entry_.definition)); },
            .note = note};
  }

  void ask_seed() {
    open_question(arcade_, {.heading = arcade_.text("lobby.seed"),
                            .note = arcade_.text("lobby.seed_about"),
                            .most_letters = 24,
                            .digits_only = true,
                            .refuse =
                                [this](const std::string& answer) {
                                  return parse_seed(answer) ? "" : arcade_.text("lobby.bad_seed");
                                },
                            .take =
                                [this](const std::string& answer) {
                                  RunPlan chosen = plan();
                                  chosen.setup.seed = *parse_seed(answer);
                                  chosen.seed_chosen = true;
                                  start_run(arcade_, chosen);
                                }});
  }

  Arcade& arcade_;
  const GameEntry& entry_;
  store::Career career_;
  std::vector<store::Record> suspended_;
  size_t mode_ = 0;
  ui::Page page_;
};

}  // namespace

void open_lobby(Arcade& arcade, const GameEntry& entry) {
  once_fetched(arcade, entry, [&arcade, &entry] { arcade.push(std::make_unique<LobbyScreen>(arcade, entry)); });
}

}  // namespace clew::arcade
