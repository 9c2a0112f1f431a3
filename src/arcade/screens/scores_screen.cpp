// The scoreboards of a game on this machine.
#include "arcade/online/online_screens.hpp"
#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/score_rows.hpp"
#include "arcade/screens/screens.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr size_t rows_per_sheet = 50;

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
    if (const catalog::Board& board = boards_[shown_];
        arcade_.online.server() && (!board.custom || !board.trial.empty()))
      foot.push_back(
          {"people", text("online.board"), [this, &board] { open_server_boards(arcade_, net::BoardName::of(board)); }});
    draw_menu(
        arcade_, page_, {.heading = text(entry_.phrase("title")) + " · " + text("menu.scores"), .width = 1000},
        [&](Rect& column) {
          offer_boards(column);
          // Every board is given the height of the fullest, so that the page stays put.
          const float foot_of_rows = column.y + std::clamp<size_t>(most_rows_, 3, 8) * score_row_pitch;
          if (rows.empty()) add_empty_places(arcade_, column);
          for (size_t index = first_; index < std::min(rows.size(), first_ + rows_per_sheet); ++index) {
            if (add_score_row(arcade_, column, index + 1, *rows[index], rows[index]->id == marked_))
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

  void open_row(store::Record record) {
    std::optional<sim::Replay> replay = arcade_.runs.open(record.id);
    if (!replay) return;
    try {
      entry_.definition.rules.start(replay->setup);
      open_score_row(arcade_, std::move(record), std::move(*replay));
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
