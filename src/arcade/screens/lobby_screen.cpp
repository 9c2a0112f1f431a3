// A game's own menu: go on, start afresh, the daily run, a seed, a race, or a game for two.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/chapters.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/mode_cards.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/seats/seat_screens.hpp"
#include "arcade/shell/assists.hpp"
#include "arcade/shell/hero_looks.hpp"
#include "catalog/notebook.hpp"
#include "store/calendar.hpp"
#include "store/thread_progress.hpp"
#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

/// Every mode's note is given this height, so that the buttons stay put.
constexpr float two_lines = 54;

class LobbyScreen final : public Screen {
 public:
  LobbyScreen(Arcade& arcade, const GameEntry& entry) : arcade_(arcade), entry_(entry) {}

  std::string_view name() const override { return "lobby"; }

  void enter() override {
    career_ = store::career(arcade_.runs.records(), entry_.id);
    looks_earned_ = store::ThreadProgress(arcade_.runs.records()).looks_earned(entry_.id);
    suspended_ = store::suspended_runs(arcade_.files);
    std::erase_if(suspended_, [&](const store::Record& record) { return record.game != entry_.id; });
    look_at_mode();
  }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const bool low = is_low_screen(arcade_);
    page_.draw(ui, aside(arcade_, arcade_.text(entry_.phrase("title"))), [&](Rect& column) {
      if (!low) draw_pitch(column);
      for (const store::Record& save : suspended_) offer_save(column, save);
      ui::add_grid(ui, column,
                   {{"play", arcade_.text(suspended_.empty() ? "lobby.play" : "lobby.new"),
                     [this] { start_run(arcade_, plan()); }},
                    {"people", arcade_.text("seats.heading"), [this] { open_for_two(arcade_, entry_); }}},
                   2);
      offer_modes(column);
      offer_knots(column);
      offer_looks(column);
      ui::add_grid(ui, column, {daily_choice()});
      ui::add_grid(ui, column, other_choices(), low ? 3 : 2);
      column.y -= ui::gap;
    });
    if (!to_resume_.empty()) {
      resume_run(arcade_, std::exchange(to_resume_, ""));
      enter();
    }
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  std::string mode() const { return std::string(entry_.definition.rules.modes()[mode_]); }

  catalog::Board board() const { return {entry_.id, mode(), false, !assists_.empty(), static_cast<int32_t>(knot_)}; }

  RunPlan plan() const {
    return session::fresh_plan(arcade_.platform, entry_.definition, {mode(), assists_, static_cast<int32_t>(knot_)});
  }

  void look_at_mode() {
    assists_ = chosen_assists(arcade_, entry_, mode());
    chapters_ = chapters_of(entry_, mode());
    has_notebook_ = !catalog::notebook_of(entry_.definition, mode()).empty();
    open_knots_ = twists_of(entry_.definition, entry_.definition.rules.latest(), mode(), catalog::TwistKind::knot);
    open_knots_.resize(std::min<size_t>(open_knots_.size(), open_knot(arcade_.runs.records(), entry_.id, mode())));
    knot_ = std::min(knot_, open_knots_.size());
  }

  void draw_pitch(Rect& column) const {
    std::string pitch = arcade_.text(entry_.phrase("blurb"));
    if (career_.best) {
      const int32_t best = store::best_score(arcade_.runs.records(), board());
      pitch += "\n*" + (best > 0 ? arcade_.text("front.best", {{"score", best}}) : arcade_.text("lobby.no_best")) + "*";
    }
    ui::add_captioned(arcade_.ui, column, arcade_.picture(entry_.icon("emblem")), 64, pitch, arcade_.ui.theme.body(19));
  }

  void offer_save(Rect& column, const store::Record& save) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const std::string time = content::clock_text(save.result.ticks / ticks_per_second);
    const std::string progress = time + " · " + text("run.points", {{"score", save.result.tally.score}});
    Rect row = ui::add_row(column);
    const Rect bin = row.take_right(ui::row_height, ui::gap);
    if (ui::button(ui, row, text("lobby.resume"), {.id = save.id, .sign = "onward", .note = progress}))
      to_resume_ = save.id;
    const std::string caption =
        store::date_of(save.notes.played) + " · " + ui::literal(run_caption(text, entry_, save));
    if (ui::button(ui, bin, "", {.id = "discard " + save.id, .sign = "bin"}))
      ask_to_discard(save.id, text("lobby.discard_about", {{"run", caption}, {"progress", progress}}));
    ui::describe(ui, {.name = text("lobby.discard")});
    column.y -= ui::gap / 2;
    ui::add_paragraph(ui, column, caption, ui.theme.note(18), ui::gap);
  }

  void ask_to_discard(const std::string& id, std::string note) {
    open_warning(arcade_, {.heading = arcade_.text("lobby.ask_discard"),
                           .note = std::move(note),
                           .keep = arcade_.text("lobby.keep"),
                           .sign = "bin",
                           .label = arcade_.text("lobby.discard"),
                           .act = [this, id] {
                             if (!store::SaveSlot::claim(arcade_.files, id))
                               return arcade_.complain(arcade_.text("notice.save_gone"));
                             store::remove_save(arcade_.files, id);
                             arcade_.platform.storage().flush();
                           }});
  }

  std::vector<ui::Choice> other_choices() {
    const content::Phrases& text = arcade_.text;
    std::vector<ui::Choice> all{
        {"die", text("lobby.seed"), [this] { ask_seed(arcade_, [this](Seed seed) { play_seed(seed); }); }},
        {"ghost", text("lobby.race"), [this] { open_rivals(arcade_, plan().setup); }},
        {"podium", text("menu.scores"), [this] { open_scores(arcade_, board()); }},
        {"star", text("menu.career"), [this] { open_career(arcade_, entry_); }},
        {"about", text("menu.guide"), [this] { open_guide(arcade_, entry_, mode(), false); }},
        {"heart", assists_.empty() ? text("assists.heading") : text("assists.on", {{"count", assists_.size()}}),
         [this] { open_assists(arcade_, entry_, mode()); }, "", "assists"}};
    if (has_notebook_)
      all.push_back({"book", text("lobby.notebook"), [this] { open_notebook(arcade_, entry_, mode()); }});
    if (chapters_) {
      all.push_back({"picture", text(entry_.phrase("chapters.heading")),
                     [this] { open_chapters(arcade_, entry_, *chapters_, plan()); }});
    }
    all.push_back(back_choice(arcade_));
    return all;
  }

  void offer_modes(Rect& column) {
    if (entry_.definition.rules.modes().size() < 2) return;
    const Rect row = column.take_top(is_low_screen(arcade_) ? ui::row_height : mode_card_height, ui::gap);
    const size_t chosen = mode_cards(arcade_, row, entry_, entry_.definition.rules.modes(), mode_);
    if (remember(arcade_, "mode_" + entry_.id, entry_.definition.rules.modes(), mode_, chosen)) look_at_mode();
    const float top = column.y;
    ui::add_paragraph(arcade_.ui, column, arcade_.text(entry_.phrase("mode_notes." + mode())), arcade_.ui.theme.note());
    column.y = std::max(column.y, top + (is_low_screen(arcade_) ? 0 : two_lines));
  }

  void offer_looks(Rect& column) {
    if (looks_earned_ == 0) return;
    const content::Phrases& text = arcade_.text;
    const int32_t look = chosen_look(arcade_, entry_.id);
    const std::string shown =
        look == 0 ? text("lobby.no_look") : text.at(entry_.phrase("hero_looks")).as_list().at(look - 1).as_text();
    if (const int step = ui::cycler(arcade_.ui, ui::add_row(column), text("lobby.look"), shown))
      choose_look(arcade_, entry_.id, static_cast<int32_t>(ui::cycled(look, step, looks_earned_ + 1)));
  }

  void offer_knots(Rect& column) {
    if (open_knots_.empty()) return;
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const auto words = [&](const char* part) {
      return text(entry_.phrase("twists." + open_knots_[knot_ - 1].id + part));
    };
    const std::string shown = knot_ == 0 ? text("lobby.no_knot") : std::to_string(knot_) + " · " + words(".name");
    knot_ = ui::cycled(knot_, ui::cycler(ui, ui::add_row(column), text("lobby.knot"), shown), open_knots_.size() + 1);
    const float top = column.y;
    const std::string about =
        knot_ == 0 ? text("lobby.knots_about") : words(".about") + (knot_ > 1 ? " " + text("lobby.knots_add_up") : "");
    ui::add_paragraph(ui, column, about, ui.theme.note());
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

  void play_seed(Seed seed) {
    RunPlan chosen = plan();
    chosen.setup.seed = seed;
    chosen.seed_chosen = true;
    start_run(arcade_, chosen);
  }

  Arcade& arcade_;
  const GameEntry& entry_;
  store::Career career_;
  int32_t looks_earned_ = 0;
  std::vector<store::Record> suspended_;
  /// Resuming may change the list of saves, so it waits until that has been drawn.
  std::string to_resume_;
  size_t mode_ = remembered(arcade_, "mode_" + entry_.id, entry_.definition.rules.modes());
  std::vector<std::string> assists_;
  std::vector<catalog::Twist> open_knots_;
  size_t knot_ = 0;
  std::optional<Chapters> chapters_;
  bool has_notebook_ = false;
  ui::Page page_;
};

}  // namespace

void open_lobby(Arcade& arcade, const GameEntry& entry) {
  once_fetched(arcade, entry, [&arcade, &entry] { arcade.push(std::make_unique<LobbyScreen>(arcade, entry)); });
}

}  // namespace clew::arcade
