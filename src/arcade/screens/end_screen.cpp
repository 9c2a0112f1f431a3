// How a run ended: its figures counting up, its place on the scoreboard, and its thread.
#include <fmt/core.h>

#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/screens/standing.hpp"
#include "arcade/screens/verdict.hpp"
#include "arcade/sharing/copying.hpp"
#include "arcade/sharing/thread_sheet.hpp"
#include "core/text.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using render::Align;
using ui::Control;

constexpr float seconds_per_line = 0.4F;
constexpr float side_by_side_from = 820;
constexpr float map_side = 430;
constexpr float goal_side = 46;
constexpr size_t most_named = 2;
constexpr float roomy_height = 660;
constexpr float cramped_height = 420;
constexpr float least_height_for_sum = 520;
/// The margins, and one row of buttons.
constexpr float around_map = 140;

class EndScreen final : public Screen {
 public:
  EndScreen(Arcade& arcade, std::shared_ptr<Session> session, stage::Ending ending)
      : arcade_(arcade),
        session_(std::move(session)),
        entry_(arcade.entry(*session_)),
        ending_(std::move(ending)),
        replay_(session_->replay()),
        record_(store::record_of(session_->id(), replay_)),
        sheet_(arcade, entry_, replay_),
        is_best_(record_.result.tally.score > session_->best_before()),
        standing_(standing_lines(arcade, *session_, record_)) {
    for (const std::string& line : standing_) arcade.trace(Value::map({{"type", "standing"}, {"text", line}}));
    // Giving up must be no way to learn it, least of all in the maze that everyone plays today.
    if (ending_.secret && record_.result.outcome != sim::Outcome::quit && record_.notes.daily.empty())
      sheet_.reveal(*ending_.secret);
  }

  std::string_view name() const override { return "end"; }

  void enter() override {
    if (age_ == 0) arcade_.ui.guard(ui::Change::result);
  }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    count_up(ui.dt());
    // On a small screen only the ways on and the sharing stay in sight, and the other buttons follow the map.
    const Rect screen = ui.zoom().screen;
    std::vector<ui::Choice> foot = choices();
    std::vector<ui::Choice> rest;
    if (screen.w < side_by_side_from || screen.h < roomy_height) {
      const auto others = std::ranges::stable_partition(foot, [&](const ui::Choice& choice) {
        return choice.id == "again" || choice.id == "retry" || choice.id == "home" ||
               (choice.id == "share" && screen.h > cramped_height);
      });
      rest.assign(others.begin(), others.end());
      foot.erase(others.begin(), others.end());
    }
    page_.draw(
        ui, {.width = 1100, .foot_first = true},
        [&](Rect& column) {
          draw_account(column, screen);
          if (rest.empty()) return;
          column.take_top(ui::gap);
          ui::choice_rows(ui, rest, column.take_top(ui::choices_height(ui, rest, column.w)));
        },
        foot);
    if (ui.take(ui::Command::back)) arcade_.go_home();
    if (ui.pressed(Control::t) || ui.pressed(Control::pad_y)) sheet_.save_picture();
    if (arcade_.pressed_in_menu(stage::Action::restart)) play_again();
  }

 private:
  float counted(size_t line) const {
    return ease_out(progress(age_, 0.2F + line * seconds_per_line, 0.2F + (line + 1) * seconds_per_line));
  }
  /// A figure that waits its turn would read as a zero.
  float presence(size_t line) const { return progress(counted(line), 0, 0.3F); }

  void count_up(float dt) {
    const bool was_counting = counted(ending_.lines.size()) < 1;
    const auto beat = [&] { return static_cast<int>(age_ * 14); };
    const int beat_before = beat();
    age_ += dt;
    if (was_counting && beat() != beat_before) arcade_.ui.sound("ui_tick");
    if (was_counting && counted(ending_.lines.size()) >= 1 && is_best_) arcade_.ui.sound("ui_fanfare");
  }

  void draw_account(Rect& column, Rect screen) {
    const float map_height = std::min(map_side, screen.h - around_map);
    Rect figures = column;
    const bool side_by_side = column.w >= side_by_side_from;
    if (side_by_side) figures.take_right(map_height, 34);
    add_verdict(arcade_, figures, entry_, ending_, record_.result.outcome, age_);
    // The score follows what it is made of, unless that would put it out of sight.
    const bool score_first = screen.h <= least_height_for_sum;
    if (score_first) draw_score(figures);
    draw_figures(figures);
    if (!score_first) draw_score(figures);
    draw_goal(figures);
    if (side_by_side) {
      sheet_.draw({column.right() - map_height, column.y, map_height, map_height});
      column.take_top(std::max(figures.y - column.y, map_height));
    } else {
      column.take_top(figures.y - column.y);
      sheet_.draw(column.take_top(std::min(column.w, map_height)));
    }
  }

  void draw_figures(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    for (size_t index = 0; index < ending_.lines.size(); ++index) {
      const stage::Ending::Line& line = ending_.lines[index];
      const Rect row = column.take_top(36);
      const double value = line.from + (line.value - line.from) * counted(index);
      const std::string number =
          line.decimals > 0 ? fmt::format("{:.{}f}", value, line.decimals) : text.number(std::llround(value));
      const float width = ui.canvas().text(
          line.text.empty() ? line.prefix + number + line.suffix : line.text, row.at(1, 0.5F),
          {.size = 23, .colour = faded(ui.theme.text, presence(index)), .align = Align::right, .widest = row.w / 2});
      ui.canvas().text(line.label, row.at(0, 0.5F),
                       {.size = 21, .colour = ui.theme.quiet, .widest = row.w - width - ui::gap});
      ui.canvas().fill({row.x, row.bottom() - 1, row.w, 1}, faded(ui.theme.text, 0.1F));
    }
  }

  void draw_score(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const float done = counted(ending_.lines.size());
    const Rect total = column.take_top(70);
    ui.canvas().text(text("end.score"), total.at(0, 0.55F), ui.theme.body(26));
    ui.canvas().text(text.number(std::lround(record_.result.tally.score * double{done})), total.at(1, 0.55F),
                     {50, faded(ui.theme.accent, presence(ending_.lines.size())), Align::right});
    for (const std::string& line : standing_)
      ui::add_paragraph(ui, column, line, {21, faded(ui.theme.text, done), Align::right}, 0);
    ui::add_paragraph(ui, column, run_caption(text, entry_, record_), {19, ui.theme.quiet, Align::right});
  }

  /// The achievements that this run has added, or else one to try for.
  void draw_goal(Rect& column) {
    const content::Phrases& text = arcade_.text;
    const std::vector<const catalog::Achievement*> earned = session_->newly_earned();
    const catalog::Achievement* shown = earned.empty() ? session_->next_to_earn() : earned.front();
    if (shown == nullptr || replay_.setup.custom) return;
    std::vector<std::string> names;
    names.reserve(earned.size());
    for (const catalog::Achievement* each : earned) names.push_back(text(entry_.phrase(*each, "name")));
    if (names.size() > most_named + 1) {
      names[most_named] = text("end.and_more", {{"count", names.size() - most_named}});
      names.resize(most_named + 1);
    }
    const std::string line = earned.empty() ? text("end.next", {{"how", text(entry_.phrase(*shown, "how"))}})
                                            : text("end.earned", {{"names", joined(names, " · ")}});
    const render::Canvas::Saved saved = arcade_.ui.canvas().save();
    arcade_.ui.canvas().fade(counted(ending_.lines.size() + 1));
    ui::add_captioned(arcade_.ui, column, arcade_.picture(entry_.icon(shown->icon)), goal_side, line,
                      arcade_.ui.theme.body(19));
  }

  std::vector<ui::Choice> choices() {
    const content::Phrases& text = arcade_.text;
    const std::string confirm = arcade_.ui.key_label("confirm");
    const bool pad = arcade_.ui.devices().last_used() == ui::Device::pad;
    std::vector<ui::Choice> all;
    if (session_->game().can_retry()) all.push_back({"undo", text("end.retry"), [this] { retry(); }, confirm, "retry"});
    all.push_back({"again", text("end.again"), [this] { play_again(); }, all.empty() ? confirm : "", "again"});
    all.push_back(
        {"ghost", text("menu.race"), [this] { start_run(arcade_, session::race_plan(replay_), Opening::play); }});
    all.push_back({"podium", text("menu.scores"), [this] { open_scores(arcade_, session_->board(), session_->id()); }});
    all.push_back({"eye", text("menu.watch"), [this] { open_replay(arcade_, replay_); }});
    all.push_back({"home", home_caption(arcade_), [this] { arcade_.go_home(); }, arcade_.ui.key_label("back"), "home"});
    all.push_back(name_choice(arcade_, [this](const std::string& name) { sign_as(name); }));
    all.back().starts_row = true;
    all.push_back(copy_result_choice(arcade_, record_, replay_));
    offer_replay_link(all, arcade_, replay_);
    all.push_back({"picture", text("end.picture"), [this] { sheet_.save_picture(); },
                   arcade_.frontend.name_of_key(pad ? Control::pad_y : Control::t)});
    all.push_back(export_choice(arcade_, replay_));
    return all;
  }

  void play_again() { start_run(arcade_, session_->next_plan(), Opening::play); }

  void retry() {
    session_->retry();
    arcade_.pop();
  }

  void sign_as(const std::string& name) {
    record_.notes.name = name;
    replay_.notes.set("name", name);
    arcade_.runs.rename(session_->id(), name);
  }

  Arcade& arcade_;
  std::shared_ptr<Session> session_;
  const GameEntry& entry_;
  stage::Ending ending_;
  sim::Replay replay_;
  store::Record record_;
  ThreadSheet sheet_;
  bool is_best_;
  std::vector<std::string> standing_;
  float age_ = 0;
  ui::Page page_;
};

}  // namespace

void open_end(Arcade& arcade, const std::shared_ptr<Session>& session, stage::Ending ending) {
  arcade.push(std::make_unique<EndScreen>(arcade, session, std::move(ending)));
}

}  // namespace clew::arcade
