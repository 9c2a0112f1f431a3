#include "arcade/online/match_hud.hpp"

#include "arcade/online/online_screens.hpp"
#include "arcade/seats/seat_screens.hpp"
#include "sim/race.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using render::Align;

constexpr Vec2 standing_row{230, 27};
constexpr Vec2 plate_padding{12, 7};
/// A shorter wait is not worth a word.
constexpr float noticeable_stall = 0.6F;

void draw_standings(Arcade& arcade, const net::Match& match) {
  ui::Ui& ui = arcade.ui;
  stage::HudLayout& hud = arcade.frontend.hud;
  const std::vector<int32_t> order = net::standings(match);
  const Vec2 size = standing_row * Vec2(1, order.size() + 1) + 2.F * plate_padding;
  const Vec2 anchor = hud.is_upright() ? Vec2(1, 0) : Vec2(0, 0.3F);
  const std::optional<stage::HudPlace> place = hud.fit(stage::HudRole::notice, anchor, [&](float) { return size; });
  if (!place) return;
  const stage::HudLayout::Inside inside = hud.enter(*place);
  ui::plate(ui, inside.box);
  Rect column = inside.box.inset(plate_padding.x, plate_padding.y);
  const Ticks left = sim::race_time - match.shown().tick() + ticks_per_second - 1;
  ui.canvas().text(arcade.text("room.time_left", {{"time", content::clock_text(left / ticks_per_second)}}),
                   column.take_top(standing_row.y).at(0, 0.5F), ui.theme.note(18));
  for (size_t rank = 0; rank < order.size(); ++rank) {
    const sim::Game& game = match.run(order[rank]).game();
    const Colour ink = order[rank] == match.followed() ? ui.theme.accent : game.over() ? ui.theme.quiet : ui.theme.text;
    Rect row = column.take_top(standing_row.y);
    ui.canvas().text(std::to_string(rank + 1), row.take_left(20).at(0, 0.5F), {19, ink});
    const float width =
        ui.canvas().text(arcade.text.number(game.tally().score), row.at(1, 0.5F), {19, ink, Align::right});
    ui.canvas().text(seat_caption(arcade, match, order[rank]), row.at(0, 0.5F),
                     {.size = 19, .colour = ink, .widest = row.w - width - ui::gap});
  }
}

std::string line_for(Arcade& arcade, const net::Match& match, float stalled) {
  const content::Phrases& text = arcade.text;
  const bool is_race = match.shown().seating() == sim::Seating::alone;
  const auto name = [&](int32_t seat) { return ui::literal(seat_caption(arcade, match, seat)); };
  if (!arcade.online.client().is_online()) return text("room.cut_off");
  if (match.is_out_of_step()) return text("room.out_of_step");
  if (match.age() < 0 && match.state().yours) {
    const GameEntry& entry = arcade.entry(match.setup().game);
    const std::string role = role_caption(arcade, entry, match.setup().mode, is_race ? 0 : match.followed());
    return (role.empty() ? "" : "*" + role + "*\n") +
           controls_caption(arcade, entry, is_race ? std::string(sim::race_mode) : match.setup().mode,
                            match.followed());
  }
  if (match.followed() != match.state().yours)
    return text(is_race ? "room.watching_racer" : "room.watching", {{"name", name(match.followed())}});
  return stalled > noticeable_stall && !is_race
             ? text("room.stalled", {{"name", name(sim::other_seat(match.followed()))}})
             : "";
}

void draw_line(Arcade& arcade, const std::string& line) {
  ui::Ui& ui = arcade.ui;
  const render::TextStyle style{22, ui.theme.text, Align::centre};
  const auto place = arcade.frontend.hud.fit(stage::HudRole::notice, {0.5F, 0.85F}, [&](float widest) {
    return ui::measure_paragraph(ui, line, widest - 2 * plate_padding.x, style) + 2.F * plate_padding + Vec2(2, 0);
  });
  if (!place) return;
  const stage::HudLayout::Inside inside = arcade.frontend.hud.enter(*place);
  ui::plate(ui, inside.box);
  ui::paragraph(ui, line, inside.box.inset(plate_padding.x, plate_padding.y), style);
}

}  // namespace

void draw_match_hud(Arcade& arcade, const net::Match& match, float stalled) {
  if (match.shown().seating() == sim::Seating::alone) draw_standings(arcade, match);
  if (const std::string line = line_for(arcade, match, stalled); !line.empty()) draw_line(arcade, line);
}

}  // namespace clew::arcade
