#include "arcade/screens/score_rows.hpp"

#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/sharing/copying.hpp"
#include "arcade/trials/goal_rows.hpp"
#include "stage/hud/goal_words.hpp"
#include "store/calendar.hpp"
#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using render::Align;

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

}  // namespace

void add_empty_places(Arcade& arcade, Rect& column) {
  ui::Ui& ui = arcade.ui;
  for (size_t rank = 1; rank <= metals.size(); ++rank) {
    const render::Canvas::Saved saved = ui.canvas().save();
    ui.canvas().fade(1.F / rank);
    Rect row = column.take_top(score_row_height, score_row_gap);
    ui::row_ground(ui, row, 0);
    row = row.inset(16, 0);
    draw_rank(ui, row.take_left(40, 14), rank);
    if (rank > 1) continue;
    ui.canvas().text(arcade.text("scores.empty"), row.at(0, 0.5F),
                     {.size = 21, .colour = ui.theme.text, .widest = row.w});
  }
}

bool add_score_row(Arcade& arcade, Rect& column, size_t rank, const store::Record& record, bool is_marked) {
  const GameEntry& entry = arcade.entry(record.game);
  Rect row = column.take_top(score_row_height, score_row_gap);
  ui::Ui& ui = arcade.ui;
  render::Canvas& canvas = ui.canvas();
  const content::Phrases& text = arcade.text;
  const ui::Hotspot spot = ui.hotspot(record.id, row);
  if (canvas.to_pixels(row).clipped(canvas.clip_in_pixels()).h <= 0) {
    if (ui.transcript != nullptr)
      ui::describe(ui, {.name = ui::listed({std::to_string(rank), player_caption(text, record.notes)})});
    return spot.chosen;
  }
  ui::row_ground(ui, row, spot.glow);
  row = row.inset(16, 0);
  const Colour ink = is_marked ? ui.theme.accent : ui.theme.text;
  draw_rank(ui, row.take_left(40, 14), rank);
  const bool is_timed = !record.trial.empty() && record.result.outcome == sim::Outcome::won;
  canvas.text(is_timed               ? trial_time(record.result.ticks)
              : record.trial.empty() ? text.number(record.result.tally.score)
                                     : "–",
              row.take_right(120, 6).at(1, 0.5F), {.size = 26, .colour = ink, .align = Align::right, .widest = 120});
  const std::string medal = store::medal_of(record.result.tally);
  const Vec2 medal_place = row.take_right(44, 6).centre();
  if (!record.trial.empty()) {
    canvas.icon(arcade.picture(stage::medal_picture(catalog::trial_medal(record.result.tally))), medal_place, 44);
  } else if (text.find(entry.phrase("medals." + medal)) != nullptr) {
    canvas.icon(arcade.picture(entry.icon("medal_" + medal)), medal_place, 44);
  }
  const std::string ended = outcome_caption(text, record.result);
  if (row.w > 520) canvas.text(ended, row.take_right(190).at(1, 0.5F), {19, ui.theme.quiet, Align::right});
  canvas.text(player_caption(text, record.notes), row.at(0, 0.3F), {.size = 21, .colour = ink, .widest = row.w});
  const std::string date = record.notes.daily.empty() ? store::date_of(record.notes.played) + " · " : "";
  canvas.text(date + run_caption(text, entry, record), row.at(0, 0.73F),
              {.size = 18, .colour = ui.theme.quiet, .widest = row.w});
  return spot.chosen;
}

void open_score_row(Arcade& arcade, store::Record record, sim::Replay replay) {
  arcade.push(std::make_unique<RowScreen>(arcade, std::move(record), std::move(replay)));
}

}  // namespace clew::arcade
