// How a run ended: its figures counting up and its place on the scoreboard, with its thread a button away.
#include <fmt/core.h>

#include "arcade/screens/captions.hpp"
#include "arcade/screens/ending_band.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/screens/standing.hpp"
#include "arcade/sharing/copying.hpp"
#include "arcade/sharing/thread_sheet.hpp"
#include "core/text.hpp"
#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using render::Align;
using ui::Control;

constexpr float counting_starts = 0.35F;
constexpr float seconds_per_line = 0.3F;
constexpr float score_width = 340;
constexpr float figure_height = 50;
constexpr float narrowest_figure = 110;
constexpr float label_size = 18;
constexpr float least_label_kept = 0.85F;
constexpr float map_side = 500;
constexpr float least_beside_map = 300;
/// The margins, and one row of buttons.
constexpr float around_map = 160;
constexpr float goal_side = 46;

class EndScreen final : public Screen {
 public:
  EndScreen(Arcade& arcade, std::shared_ptr<Session> session, stage::Ending ending)
      : arcade_(arcade),
        session_(std::move(session)),
        entry_(arcade.entry(*session_)),
        ending_(std::move(ending)),
        replay_(session_->replay()),
        record_(store::record_of(session_->id(), replay_)),
        is_best_(record_.result.tally.score > session_->best_before()),
        standing_(standing_lines(arcade, *session_, record_)) {
    for (const std::string& line : standing_) arcade.trace(Value::map({{"type", "standing"}, {"text", line}}));
    if (const std::string line = earned_line(arcade, *session_); !line.empty()) standing_.push_back(line);
  }

  std::string_view name() const override { return "end"; }
  void enter() override { band_.enter(); }

  void draw() override {
    const float age_before = band_.age();
    band_.draw({.verdict = verdict_of(arcade_, entry_, ending_, record_.result.outcome),
                .beside = [this](Rect& column) { add_score(column); },
                .beside_width = score_width,
                .below = [this](Rect& column) { add_account(column); },
                .buttons = choices()});
    sound_the_count(age_before);
    save_map_if_asked();
    if (arcade_.pressed_in_menu(stage::Action::restart)) play_again();
  }

 private:
  static float counted(size_t line, float age) {
    return ease_out(saturate((age - counting_starts) / seconds_per_line - line));
  }
  float counted(size_t line) const { return counted(line, band_.age()); }
  /// A figure that waits its turn would read as a zero.
  float presence(size_t line) const { return progress(counted(line), 0, 0.3F); }

  void sound_the_count(float age_before) {
    if (counted(ending_.lines.size(), age_before) >= 1) return;
    const auto beat = [](float age) { return static_cast<int>(age * 14); };
    if (beat(band_.age()) != beat(age_before)) arcade_.ui.sound("ui_tick");
    if (counted(ending_.lines.size()) >= 1 && is_best_) arcade_.ui.sound("ui_fanfare");
  }

  void add_score(Rect& column) {
    draw_total(column.take_top(54));
    ui::add_paragraph(arcade_.ui, column, run_caption(arcade_.text, entry_, record_),
                      {label_size, arcade_.ui.theme.quiet, Align::right}, ui::gap);
  }

  void draw_total(Rect row) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const size_t last = ending_.lines.size();
    const int32_t score = record_.result.tally.score;
    const ui::Transcript::Passage said(ui.transcript, ui::listed({text("end.score"), text.number(score)}));
    const float width = ui.canvas().text(text.number(std::lround(score * double{counted(last)})), row.at(1, 0.45F),
                                         {50, faded(ui.theme.accent, presence(last)), Align::right});
    ui.canvas().text(text("end.score"), row.at(1, 0.55F) - Vec2(width + ui::caption_gap, 0),
                     {22, faded(ui.theme.text, presence(last)), Align::right});
  }

  /// What the score is made of, side by side, and then what the run has changed.
  void add_account(Rect& column) {
    const auto count = static_cast<int>(ending_.lines.size());
    float needed = narrowest_figure;
    for (const stage::Ending::Line& line : ending_.lines)
      needed =
          std::max(needed, arcade_.ui.canvas().text_width(line.label, {label_size}) * least_label_kept + 2 * ui::gap);
    const int most_across = std::max(static_cast<int>(column.w / needed), 1);
    const int rows = (count + most_across - 1) / most_across;
    Rect row;
    for (int index = 0; index < count; ++index) {
      const int across = (count + rows - 1) / rows;
      if (index % across == 0) row = column.take_top(figure_height, ui::gap / 2);
      draw_figure(index, row.column(index % across, across, ui::gap));
    }
    if (standing_.empty()) return;
    const Colour ink = faded(arcade_.ui.theme.text, counted(ending_.lines.size() + 1));
    ui::add_paragraph(arcade_.ui, column, joined(standing_, " · "), {20, ink, Align::centre}, ui::gap / 2);
  }

  std::string figure_text(const stage::Ending::Line& line, float share_counted) const {
    if (!line.text.empty()) return line.text;
    const double value = line.from + (line.value - line.from) * share_counted;
    const std::string number =
        line.decimals > 0 ? fmt::format("{:.{}f}", value, line.decimals) : arcade_.text.number(std::llround(value));
    return line.prefix + number + line.suffix;
  }

  void draw_figure(size_t index, Rect cell) {
    ui::Ui& ui = arcade_.ui;
    const stage::Ending::Line& line = ending_.lines[index];
    const ui::Transcript::Passage said(ui.transcript, ui::listed({line.label, figure_text(line, 1)}));
    const auto centred = [&](float size, Colour ink) {
      return render::TextStyle{.size = size, .colour = ink, .align = Align::centre, .widest = cell.w - ui::gap};
    };
    ui.canvas().fill(cell, faded(ui.theme.text, 0.05F), ui::corner_radius);
    ui.canvas().text(line.label, cell.at(0.5F, 0.26F), centred(label_size, ui.theme.quiet));
    ui.canvas().text(figure_text(line, counted(index)), cell.at(0.5F, 0.71F),
                     centred(22, faded(ui.theme.text, presence(index))));
  }

  std::vector<ui::Choice> choices() {
    const content::Phrases& text = arcade_.text;
    const std::string confirm = arcade_.ui.key_label("confirm");
    const bool can_retry = session_->game().can_retry();
    std::vector<ui::Choice> all{
        {"again", text("end.again"), [this] { play_again(); }, can_retry ? "" : confirm, "again"}};
    if (can_retry) {
      all.insert(all.begin(), {"undo", text("end.retry"), [this] { retry(); }, confirm, "retry"});
    } else {
      all.push_back(copy_result_choice(arcade_, record_, replay_));
    }
    all.push_back(more_choice(arcade_, {.width = 1000}, [this](Rect& column) { add_more(column); }));
    all.push_back(home_choice(arcade_));
    return all;
  }

  /// The thread map, with all the other buttons beside it or under it.
  void add_more(Rect& column) {
    const float side = std::min({map_side, column.w, arcade_.ui.canvas().bounds().h - around_map});
    Rect rest = column;
    const bool is_wide = column.w >= side + least_beside_map;
    const Rect map =
        is_wide ? Rect{rest.take_right(side, 3 * ui::gap).x, column.y, side, side} : rest.take_top(side, ui::gap);
    ui::add_grid(arcade_.ui, rest, other_choices(), is_wide ? 1 : 2);
    add_next_goal(rest);
    sheet().draw(map);
    column.take_top(std::max(rest.y - ui::gap, map.bottom()) - column.y);
    save_map_if_asked();
  }

  void add_next_goal(Rect& column) {
    const catalog::Achievement* next = session_->next_to_earn();
    if (next == nullptr || replay_.setup.custom) return;
    ui::add_captioned(arcade_.ui, column, arcade_.picture(entry_.icon(next->icon)), goal_side,
                      arcade_.text("end.next", {{"how", arcade_.text(entry_.phrase(*next, "how"))}}),
                      arcade_.ui.theme.body(19));
  }

  std::vector<ui::Choice> other_choices() {
    const content::Phrases& text = arcade_.text;
    const bool pad = arcade_.ui.devices().last_used() == ui::Device::pad;
    std::vector<ui::Choice> all{
        {"ghost", text("menu.race"), [this] { start_run(arcade_, session::race_plan(replay_), Opening::play); }},
        {"eye", text("menu.watch"), [this] { open_replay(arcade_, replay_); }},
        {"podium", text("menu.scores"), [this] { open_scores(arcade_, session_->board(), session_->id()); }},
        name_choice(arcade_, [this](const std::string& name) { sign_as(name); })};
    offer_replay_link(all, arcade_, replay_);
    all.push_back({"picture", text("end.picture"), [this] { sheet().save_picture(); },
                   arcade_.frontend.name_of_key(pad ? Control::pad_y : Control::t)});
    all.push_back(export_choice(arcade_, replay_));
    return all;
  }

  /// Making it plays the whole run again, so that waits until it is wanted.
  ThreadSheet& sheet() {
    if (sheet_) return *sheet_;
    sheet_.emplace(arcade_, entry_, replay_);
    if (ending_.secret) sheet_->reveal(*ending_.secret);
    return *sheet_;
  }

  void save_map_if_asked() {
    if (arcade_.ui.pressed(Control::t) || arcade_.ui.pressed(Control::pad_y)) sheet().save_picture();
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
  std::optional<ThreadSheet> sheet_;
  bool is_best_;
  std::vector<std::string> standing_;
  EndingBand band_{arcade_};
};

}  // namespace

void open_end(Arcade& arcade, const std::shared_ptr<Session>& session, stage::Ending ending) {
  arcade.push(std::make_unique<EndScreen>(arcade, session, std::move(ending)));
}

}  // namespace clew::arcade
