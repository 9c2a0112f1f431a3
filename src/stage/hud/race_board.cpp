#include "stage/hud/race_board.hpp"

#include <fmt/core.h>

#include "sim/race.hpp"
#include "stage/view/split_screen.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::stage {
namespace {

using render::Align;

constexpr float board_height = 44;
constexpr float most_board_zoom = 1.5F;
constexpr float clock_width = 110;
constexpr Ticks hurry_from = seconds(20);

std::string clock_of(Ticks ticks) { return content::clock_text(ticks / ticks_per_second); }

void draw_racer(const Stage& stage, Rect box, sim::Seat seat, int32_t score, bool leads) {
  render::Canvas& canvas = stage.ui.canvas();
  const Colour colour = seat_colour(seat);
  canvas.fill(Rect(box).take_bottom(3), colour);
  const float inner = seat == 0 ? 1 : 0;
  const Align inwards = seat == 0 ? Align::right : Align::left;
  box = box.inset(16, 0);
  const float width =
      canvas.text(stage.text.number(score), box.at(inner, 0.48F), {28, leads ? colour : stage.ui.theme.text, inwards});
  canvas.text(stage.names[seat], box.at(1 - inner, 0.48F),
              {.size = 22,
               .colour = colour,
               .align = seat == 0 ? Align::left : Align::right,
               .widest = box.w - width - ui::gap});
}

}  // namespace

float race_board_height(const Stage& stage) { return board_height * std::min(stage.ui.text_scale, most_board_zoom); }

void draw_race_board(const Stage& stage, Rect strip, const sim::Game& race) {
  render::Canvas& canvas = stage.ui.canvas();
  const ui::Theme& theme = stage.ui.theme;
  const render::Canvas::Saved saved = canvas.save();
  canvas.fill(strip, {Vec3(theme.panel) / 2.F, 1});
  canvas.confine(strip);
  canvas.scale(strip.h / board_height);
  const Rect board = canvas.bounds();
  const sim::BySeat<int32_t> scores{race.racer(0)->tally().score, race.racer(1)->tally().score};
  for (const sim::Seat seat : sim::both_seats)
    draw_racer(stage, board.column(seat, 2, clock_width), seat, scores[seat], scores[seat] > scores[1 - seat]);
  const Ticks left =
      sim::race_time - (race.seating() == sim::Seating::in_turns ? *race.racer(race.turn()) : race).tick();
  canvas.text(clock_of(left + ticks_per_second - 1), board.centre(),
              {26, left <= hurry_from ? theme.danger : theme.text, Align::centre});
}

std::string finish_words(const content::Phrases& text, std::optional<sim::Outcome> outcome) {
  return text(outcome == sim::Outcome::won ? "seats.race.done" : "seats.race.out");
}

void draw_finished(const Stage& stage, const sim::Game& racer) {
  render::Canvas& canvas = stage.ui.canvas();
  const Rect area = canvas.bounds();
  canvas.fill(area, faded(shaded(stage.ui.theme.panel, 0.5F), 0.7F));
  render::TextStyle style{.size = 44,
                          .colour = stage.ui.theme.accent,
                          .align = Align::centre,
                          .typeface = stage.ui.theme.heading,
                          .widest = area.w * 0.9F};
  canvas.text(finish_words(stage.text, racer.outcome()), area.at(0.5F, 0.44F), style);
  style = {.size = 30, .colour = stage.ui.theme.text, .align = Align::centre, .widest = style.widest};
  canvas.text(stage.text("seats.race.to_beat", {{"score", racer.tally().score}}), area.at(0.5F, 0.53F), style);
}

void draw_hand_over(const Stage& stage, Rect area, const sim::Game& race) {
  ui::Ui& ui = stage.ui;
  const sim::Seat seat = race.turn();
  ui.canvas().gradient(area, shaded(ui.theme.panel, 0.9F), shaded(ui.theme.panel, 0.4F));
  ui.canvas().text(stage.text("seats.race.turn", {{"name", stage.names[seat]}}), area.at(0.5F, 0.38F),
                   {.size = 52,
                    .colour = seat_colour(seat),
                    .align = Align::centre,
                    .typeface = ui.theme.heading,
                    .widest = area.w * 0.9F});
  ui.seat = seat;
  ui::paragraph(ui, stage.text("seats.race.take_over", {{"score", race.racer(0)->tally().score}}),
                area.inset(area.w * 0.1F, area.h * 0.47F), {28, ui.theme.text, Align::centre});
  ui.seat.reset();
}

Ending race_ending(const Stage& stage, std::string_view game, const sim::Game& race) {
  const content::Phrases& text = stage.text;
  const sim::Tally tally = race.tally();
  const std::optional<sim::Seat> winner = sim::winner_of(tally);
  const int32_t lead = std::abs(race.racer(0)->tally().score - race.racer(1)->tally().score);
  Ending ending;
  if (race.outcome() == sim::Outcome::quit) {
    ending.headline = text("seats.called_off");
  } else if (winner) {
    ending.headline = text("seats.wins", {{"name", stage.names[*winner]}});
    ending.reason = lead > 0 ? text("seats.race.by", {{"score", lead}}) : text("seats.race.by_a_hair");
    ending.tint = seat_colour(*winner);
  } else {
    ending.headline = text("seats.draw");
  }
  Ending::Deed ended{text("seats.race.ended")};
  for (const sim::Seat seat : sim::both_seats) {
    const sim::Game& racer = *race.racer(seat);
    const std::string_view how = racer.tick() >= sim::race_time ? "timed" : name_of(racer.result().outcome);
    ended.by_seat[seat] = text(fmt::format("seats.race.{}", how), {{"time", clock_of(racer.tick())}});
  }
  ending.deeds.push_back(ended);
  for (const auto& [detail, label] : text.at(fmt::format("{}.race_deeds", game)).as_map()) {
    const auto figure = [&, &key = detail](sim::Seat seat) {
      return text.number(race.racer(seat)->tally().details.at(key).as_whole(INT32_MIN, INT32_MAX));
    };
    ending.deeds.push_back({label.as_text(), {figure(0), figure(1)}});
  }
  return ending;
}

}  // namespace clew::stage
