#include "games/chests/view/turns/scoreboard.hpp"

#include "games/chests/rules/turns/turns.hpp"
#include "games/chests/view/look.hpp"
#include "games/chests/view/turns/words.hpp"
#include "stage/view/split_screen.hpp"

namespace clew::chests {
namespace {

/// The file explains the fields.
struct ScoreboardLooks {
  sim::BySeat<stage::Panel> cards;
  stage::Panel turn;
  render::Drawing card, round, lost_turn, dial;
  float mark_gap = 0, lighting_seconds = 0;
  CLEW_FIELDS(cards, turn, card, round, lost_turn, dial, mark_gap, lighting_seconds)
};

const render::Looks<ScoreboardLooks> scoreboard_looks{"games/chests/looks/turns_hud.toml"};

/// The round's winner, once it has one.
sim::Seat seat_on_show(const Turns& turns) { return turns.verdict ? turns.verdict->winner : turns.seat; }

bool is_nearly_up(const Turns& turns) { return turns.phase == Phase::playing && seconds_left(turns) <= last_seconds; }

Colour clock_colour(const Turns& turns) {
  return is_nearly_up(turns) && !turns.has_opened ? palette->danger : stage::seat_colour(seat_on_show(turns));
}

}  // namespace

Scoreboard::Scoreboard(const stage::Stage& stage, const Config& config, const State& state)
    : stage_(stage), config_(config) {
  for (const sim::Seat seat : sim::both_seats) cards_[seat].points = state.turns->seats[seat].points;
  cards_[seat_on_show(*state.turns)].lit = 1;
}

void Scoreboard::animate(const State& state, float dt) {
  for (const sim::Seat seat : sim::both_seats) {
    Card& card = cards_[seat];
    const int32_t points = state.turns->seats[seat].points;
    card.since_points = std::exchange(card.points, points) < points ? 0 : card.since_points + dt;
    card.lit = slide(card.lit, seat == seat_on_show(*state.turns), scoreboard_looks->lighting_seconds, dt);
  }
}

std::vector<stage::HudLayout::Request> Scoreboard::requests() const {
  return {scoreboard_looks->cards[0], scoreboard_looks->cards[1], scoreboard_looks->turn};
}

/// It fills during a hand-over, and drains during the turn.
float Scoreboard::share_left(const Turns& turns) const {
  if (turns.verdict) return 1;
  const float share =
      static_cast<float>(turns.left) / static_cast<float>(length_of_phase(*config_.tuning.turns, turns));
  return turns.phase == Phase::hand_over ? 1 - share : share;
}

void Scoreboard::draw_card(const Turns& turns, sim::Seat seat) const {
  const Contender& player = turns.seats[seat];
  const Colour colour = stage::seat_colour(seat);
  render::Canvas& canvas = stage_.ui.canvas();
  render::Art& art = stage_.graphics.art;
  const auto inside = stage_.hud.enter(scoreboard_looks->cards[seat]);
  scoreboard_looks->card.draw(canvas, art, inside.box,
                              {{"name", stage_.names[seat]},
                               {"points", stage_.text.number(player.points)},
                               {"unit", stage_.text("chests.turns.hud.points", {{"points", player.points}})},
                               {"rounds", stage_.text("chests.turns.hud.rounds")},
                               {"lost_turns", stage_.text("chests.turns.hud.lost_turns")},
                               {"colour", colour},
                               {"lit", cards_[seat].lit},
                               {"age", cards_[seat].since_points}});
  const auto draw_marks = [&](const render::Drawing& mark, int32_t filled, int32_t all) {
    for (int32_t index = 0; index < all; ++index) {
      Rect box = inside.box;
      box.x += scoreboard_looks->mark_gap * static_cast<float>(index) / static_cast<float>(std::max(all - 1, 2));
      mark.draw(canvas, art, box, {{"filled", index < filled}, {"colour", colour}});
    }
  };
  draw_marks(scoreboard_looks->round, player.rounds, config_.tuning.turns->rounds_to_win);
  draw_marks(scoreboard_looks->lost_turn, player.lost_turns, config_.tuning.turns->most_lost_turns);
}

void Scoreboard::draw_turn(const State& state) const {
  const Turns& turns = *state.turns;
  stage_.hud.draw(scoreboard_looks->turn,
                  {{"heading", heading_of_turn(stage_, config_, state)},
                   {"duty", duty_of_turn(stage_, config_, state)},
                   {"figure", stage_.text.number(turns.verdict ? round_of(config_, state) : seconds_left(turns))},
                   {"left", share_left(turns)},

                   {"key", icon_named(stage_.graphics.art, has_key(state) ? "key" : "no_key")},
                   {"colour", stage::seat_colour(seat_on_show(turns))},
                   {"clock", clock_colour(turns)}});
}

void Scoreboard::draw(const State& state) const {
  for (const sim::Seat seat : sim::both_seats) draw_card(*state.turns, seat);
  draw_turn(state);
}

void Scoreboard::draw_dial(const State& state, Rect box) const {
  const Turns& turns = *state.turns;
  if (turns.phase != Phase::hand_over && !is_nearly_up(turns)) return;
  const float left = is_nearly_up(turns) ? static_cast<float>(turns.left) / seconds(last_seconds) : share_left(turns);
  scoreboard_looks->dial.draw(stage_.ui.canvas(), stage_.graphics.art, box,
                              {{"left", left}, {"clock", clock_colour(turns)}});
}

}  // namespace clew::chests
