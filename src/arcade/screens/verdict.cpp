#include "arcade/screens/verdict.hpp"

#include "stage/view/split_screen.hpp"
#include "ui/page.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float seconds_per_deed = 0.2F;
constexpr float label_share = 0.4F;
constexpr float deed_height = 34;

struct DeedStyle {
  float height = deed_height;
  float size = 22;
  sim::BySeat<Colour> colours;
};

void add_deed(ui::Ui& ui, Rect& column, const stage::Ending::Deed& deed, const DeedStyle& style, float presence) {
  render::Canvas& canvas = ui.canvas();
  const render::Canvas::Saved saved = canvas.save();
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

void add_verdict(Arcade& arcade, Rect& column, const GameEntry& entry, const stage::Ending& ending,
                 sim::Outcome outcome, float age) {
  ui::Ui& ui = arcade.ui;
  const Colour tint = ending.tint.value_or(outcome == sim::Outcome::lost ? ui.theme.danger : ui.theme.accent);
  const float side = std::min(124.F, column.w / 4);
  Rect words = column;
  const Vec2 badge = Rect{words.take_left(side, 18).x, column.y, side, side}.centre();
  ui.canvas().icon(arcade.picture("sprites#glow"), badge, side * 1.15F, faded(tint, 0.6F));
  const render::Picture emblem = arcade.picture(entry.icon(ending.emblem.empty() ? "emblem" : ending.emblem));
  ui.canvas().icon(emblem, badge, side * overshoot(saturate(age / 0.45F)), Colour(1), 0.04F * std::sin(age * 1.7F));
  ui.canvas().text(ending.headline, words.take_top(58).at(0, 0.55F),
                   {.size = 42, .colour = tint, .typeface = ui.theme.heading, .widest = words.w});
  ui::add_paragraph(ui, words, ending.reason, ui.theme.body(21), 0);
  column.take_top(std::max(side, words.y - column.y), 14);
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
  const DeedStyle total{58, 42, own};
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
