#include "arcade/screens/verdict.hpp"

#include "stage/view/split_screen.hpp"
#include "ui/page.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float seconds_per_deed = 0.2F;
constexpr float label_share = 0.4F;
constexpr float deed_height = 30;
constexpr float largest_badge = 84;
constexpr float badge_lands_after = 0.7F;

struct DeedStyle {
  float height = deed_height;
  float size = 22;
  sim::BySeat<Colour> colours;
};

void add_deed(ui::Ui& ui, Rect& column, const stage::Ending::Deed& deed, const DeedStyle& style, float presence) {
  render::Canvas& canvas = ui.canvas();
  const render::Canvas::Saved saved = canvas.save();
  const ui::Transcript::Passage said(ui.transcript, ui::listed({deed.label, deed.by_seat[0], deed.by_seat[1]}));
  canvas.fade(presence);
  Rect row = column.take_top(style.height);
  canvas.fill({row.x, row.bottom() - 1, row.w, 1}, faded(ui.theme.text, 0.1F));
  const Rect label = row.take_left(row.w * label_share);
  canvas.text(deed.label, label.at(0, 0.5F), {.size = 21, .colour = ui.theme.quiet, .widest = label.w});
  for (const sim::Seat seat : sim::both_seats) {
    const Rect cell = row.column(seat, 2, ui::gap);
    canvas.text(deed.by_seat[seat], cell.centre(),
                {.size = style.size, .colour = style.colours[seat], .align = render::Align::centre, .widest = cell.w});
  }
}

}  // namespace

Verdict verdict_of(const Arcade& arcade, const GameEntry& entry, const stage::Ending& ending, sim::Outcome outcome) {
  const ui::Theme& theme = arcade.ui.theme;
  return {entry.icon(ending.emblem.empty() ? "emblem" : ending.emblem), ending.headline, ending.reason,
          ending.tint.value_or(outcome == sim::Outcome::lost ? theme.danger : theme.accent)};
}

void add_verdict(Arcade& arcade, Rect& column, const Verdict& verdict, float age) {
  ui::Ui& ui = arcade.ui;
  const float side = std::min(largest_badge, column.w / 4);
  Rect words = column;
  const Vec2 badge = Rect{words.take_left(side, ui::caption_gap).x, column.y, side, side}.centre();
  ui.canvas().icon(arcade.picture("sprites#glow"), badge, side * 1.1F, faded(verdict.tint, 0.6F));
  ui.canvas().icon(arcade.picture(verdict.picture), badge, side * overshoot(saturate(age / badge_lands_after)),
                   Colour(1), 0.04F * std::sin(age * 1.7F));
  ui.canvas().text(verdict.headline, words.take_top(48).at(0, 0.45F),
                   {.size = 38, .colour = verdict.tint, .typeface = ui.theme.heading, .widest = words.w});
  ui::add_paragraph(ui, words, verdict.reason, ui.theme.body(20), 0);
  column.take_top(std::max(side, words.y - column.y), ui::gap);
}

void add_deeds(Arcade& arcade, Rect& column, const stage::Ending& ending, const sim::BySeat<std::string>& names,
               const sim::Tally& tally, float age) {
  ui::Ui& ui = arcade.ui;
  const content::Phrases& text = arcade.text;
  const sim::BySeat<Colour> own{stage::seat_colour(0), stage::seat_colour(1)};
  const auto next = [&] { return saturate((age -= seconds_per_deed) / seconds_per_deed); };
  add_deed(ui, column, {"", names}, {.size = 24, .colours = own}, 1);
  for (const stage::Ending::Deed& deed : ending.deeds)
    add_deed(ui, column, deed, {.colours = {ui.theme.text, ui.theme.text}}, next());
  const DeedStyle total{50, 38, own};
  if (const auto scores = sim::scores_of(tally); scores && tally.details.find("winner") != nullptr) {
    add_deed(ui, column, {text("end.score"), {text.number((*scores)[0]), text.number((*scores)[1])}}, total, next());
    return;
  }
  Rect row = column.take_top(total.height);
  const Colour ink = faded(ui.theme.accent, next());
  ui.canvas().text(text("seats.together"), row.take_left(row.w * label_share).at(0, 0.5F), ui.theme.note(21));
  ui.canvas().text(text.number(tally.score), row.centre(), {total.size, ink, render::Align::centre});
}

}  // namespace clew::arcade
