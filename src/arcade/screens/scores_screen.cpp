// The scoreboards of a game, and what can be done with a row.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/sharing/copying.hpp"
#include "arcade/trials/goal_rows.hpp"
#include "stage/hud/goal_words.hpp"
#include "store/calendar.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using render::Align;

constexpr size_t rows_per_sheet = 50;
constexpr float score_row_height = 60;
constexpr float score_row_gap = 6;
constexpr std::array<uint32_t, 3> metals{0xf5c542, 0xc9d1dc, 0xd69358};

void draw_rank(ui::Ui& ui, Rect box, size_t rank) {
  const bool placed = rank <= metals.size();
  if (placed) {
    ui.canvas().disc(box.centre(), box.w / 2, shaded(rgb(metals[rank - 1]), 0.7F));
    ui.canvas().disc(box.centre(), box.w / 2 - 3, rgb(metals[rank - 1]));
  }
  ui.canvas().text(
      std::to_string(rank), box.centre(),
      {.size = 23, .colour = placed ? ui.theme.panel : ui.theme.quiet, .align = Align::centre, .widest = box.w});
}

class RowScreen final : public Screen {
 public:
  RowScreen(Arcade& arcade, store::Record record, sim::Replay replay)
      : arcade_(arcade), record_(std::move(record)), replay_(std::move(replay)) {}

  std::string_view name() const override { return "row"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    page_.draw(ui, {.heading = player_caption(text, record_.notes), .width = 560}, [&](Rect& column) {
      ui::add_paragraph(ui, column, ui::literal(share_line(text, arcade_.entry(record_.game), record_, 0)),
                        ui.theme.note());
      std::vector<ui::Choice> choices{{"eye", text("menu.watch"), [&] { open_replay(arcade_, replay_); }},
                                      export_choice(arcade_, replay_),
                                      copy_result_choice(arcade_, record_, replay_)};
      offer_race(choices, 1, arcade_, replay_);
      offer_replay_link(choices, arcade_, replay_);
      choices.push_back(back_choice(arcade_));
      ui::add_grid(ui, column, choices);
      column.y -= ui::gap;
    });
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  Arcade& arcade_;
  store::Record record_;
  sim::Replay replay_;
  ui::Page page_;
};

class ScoresScreen final : public Screen {
 public:
  ScoresScreen(Arcade& arcade, const catalog::Board& board, std::string marked)
      : arcade_(arcade), entry_(arcade.entry(board.game)), marked_(std::move(marked)) {
    for (const std::string_view mode : entry_.definition.rules.modes())
      boards_.push_back({board.game, std::string(mode)});
    std::vector<catalog::Board> others = store::boards_with_runs(arcade.runs.records(), entry_.definition);
    others.push_back(board);
    for (const catalog::Board& each : others) {
      if (std::ranges::count(boards_, each) == 0) boards_.push_back(each);
      most_rows_ = std::max(most_rows_, store::scoreboard(arcade.runs.records(), each).size());
    }
    if (!board.trial.empty()) boards_ = {board};
    shown_ = std::ranges::find(boards_, board) - boards_.begin();
    const std::vector<const store::Record*> rows = store::scoreboard(arcade.runs.records(), board);
    const auto found = std::ranges::find(rows, marked_, &store::Record::id);
    if (found != rows.end()) first_ = (found - rows.begin()) / rows_per_sheet * rows_per_sheet;
  }

  std::string_view name() const override { return "scores"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    if (!std::exchange(revealed_, true) && !marked_.empty()) ui.reveal(marked_);
    const std::vector<const store::Record*> rows = store::scoreboard(arcade_.runs.records(), boards_[shown_]);
    const store::Record* chosen = nullptr;
    std::vector<ui::Choice> foot;
    if (rows.size() > rows_per_sheet) {
      const size_t next = first_ + rows_per_sheet < rows.size() ? first_ + rows_per_sheet : 0;
      foot.push_back({"onward", text("scores.more"), [this, next] { turn_to(next); }});
    }
    draw_menu(
        arcade_, page_, {.heading = text(entry_.phrase("title")) + " · " + text("menu.scores"), .width = 1000},
        [&](Rect& column) {
          offer_boards(column);
          // Every board is given the height of the fullest, so that the page stays put.
          const float foot_of_rows =
              column.y + std::clamp<size_t>(most_rows_, 3, 8) * (score_row_height + score_row_gap);
          if (rows.empty()) draw_empty_places(column);
          for (size_t index = first_; index < std::min(rows.size(), first_ + rows_per_sheet); ++index) {
            if (draw_row(column.take_top(score_row_height, score_row_gap), index + 1, *rows[index]))
              chosen = rows[index];
          }
          column.y = std::max(column.y, foot_of_rows);
        },
        foot);
    if (chosen != nullptr) open_row(*chosen);
  }

 private:
  void turn_to(size_t first) {
    first_ = first;
    page_.rewind();
  }

  void offer_boards(Rect& column) {
    if (boards_.size() < 2) return;
    const std::string label = board_caption(arcade_.text, entry_, boards_[shown_]);
    if (const int step = ui::cycler(arcade_.ui, ui::add_row(column), arcade_.text("scores.board"), label)) {
      shown_ = ui::cycled(shown_, step, boards_.size());
      turn_to(0);
    }
  }

  void draw_empty_places(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    for (size_t rank = 1; rank <= metals.size(); ++rank) {
      const render::Canvas::Saved saved = ui.canvas().save();
      ui.canvas().fade(1.F / rank);
      Rect row = column.take_top(score_row_height, score_row_gap);
      ui::row_ground(ui, row, 0);
      row = row.inset(16, 0);
      draw_rank(ui, row.take_left(40, 14), rank);
      if (rank > 1) continue;
      ui.canvas().text(arcade_.text("scores.empty"), row.at(0, 0.5F),
                       {.size = 21, .colour = ui.theme.text, .widest = row.w});
    }
  }

  bool draw_row(Rect row, size_t rank, const store::Record& record) {
    ui::Ui& ui = arcade_.ui;
    render::Canvas& canvas = ui.canvas();
    const content::Phrases& text = arcade_.text;
    const ui::Hotspot spot = ui.hotspot(record.id, row);
    if (canvas.to_pixels(row).clipped(canvas.clip_in_pixels()).h <= 0) return spot.chosen;
    ui::row_ground(ui, row, spot.glow);
    row = row.inset(16, 0);
    const Colour ink = record.id == marked_ ? ui.theme.accent : ui.theme.text;
    draw_rank(ui, row.take_left(40, 14), rank);
    const bool is_timed = !record.trial.empty() && record.result.outcome == sim::Outcome::won;
    canvas.text(is_timed               ? trial_time(record.result.ticks)
                : record.trial.empty() ? text.number(record.result.tally.score)
                                       : "–",
                row.take_right(120, 6).at(1, 0.5F), {.size = 26, .colour = ink, .align = Align::right, .widest = 120});
    const std::string medal = store::medal_of(record.result.tally);
    const Vec2 medal_place = row.take_right(44, 6).centre();
    if (!record.trial.empty()) {
      canvas.icon(arcade_.picture(stage::medal_picture(catalog::trial_medal(record.result.tally))), medal_place, 44);
    } else if (text.find(entry_.phrase("medals." + medal)) != nullptr) {
      canvas.icon(arcade_.picture(entry_.icon("medal_" + medal)), medal_place, 44);
    }
    const std::string ended = outcome_caption(text, record.result);
    if (row.w > 520) canvas.text(ended, row.take_right(190).at(1, 0.5F), {19, ui.theme.quiet, Align::right});
    canvas.text(player_caption(text, record.notes), row.at(0, 0.3F), {.size = 21, .colour = ink, .widest = row.w});
    const std::string date = record.notes.daily.empty() ? store::date_of(record.notes.played) + " · " : "";
    canvas.text(date + run_caption(text, entry_, record), row.at(0, 0.73F),
                {.size = 18, .colour = ui.theme.quiet, .widest = row.w});
    return spot.chosen;
  }

  void open_row(store::Record record) {
    std::optional<sim::Replay> replay = arcade_.runs.open(record.id);
    if (!replay) return;
    try {
      entry_.definition.rules.start(replay->setup);
      arcade_.push(std::make_unique<RowScreen>(arcade_, std::move(record), std::move(*replay)));
    } catch (const Error& error) {
      arcade_.complain(error.what());
    }
  }

  Arcade& arcade_;
  const GameEntry& entry_;
  std::string marked_;
  std::vector<catalog::Board> boards_;
  size_t most_rows_ = 0;
  size_t shown_ = 0;
  size_t first_ = 0;
  bool revealed_ = false;
  ui::Page page_;
};

}  // namespace

void open_scores(Arcade& arcade, const catalog::Board& board, const std::string& marked) {
  arcade.push(std::make_unique<ScoresScreen>(arcade, board, marked));
}

}  // namespace clew::arcade
