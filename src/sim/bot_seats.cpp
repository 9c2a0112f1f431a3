#include "sim/bot_seats.hpp"

namespace clew::sim {

BotSeats::BotSeats(const GameDefinition& game, const Setup& setup, const Skills& skills, Seed seed) {
  const int32_t seats = game.rules.seats(setup.mode);
  for (Seat seat = 0; seat < seats; ++seat) {
    if (skills[seat].empty()) continue;
    // Two bots of one skill must not make the same mistakes.
    const Seed own = seat == 0 ? seed : ~seed;
    bots_[seat] = seats == 1 || setup.mode == race_mode ? game.make_bot(skills[seat], own)
                                                        : game.make_bot_for_two(skills[seat], own, seat);
  }
}

Inputs BotSeats::decide(const Game& game, Inputs people) {
  for (const Seat seat : both_seats) {
    if (!has(seat)) continue;
    if (const Game* racer = game.racer(seat)) {
      const bool is_running = !racer->over() && (game.seating() == Seating::together || game.turn() == seat);
      people[seat] = is_running ? bots_[seat]->decide(*racer) : Input{};
      people[seat].request = Request::none;
      continue;
    }
    people[seat] = bots_[seat]->decide(game);
    if (game.seating() == Seating::together && !has(other_seat(seat))) people[seat].choice = no_choice;
  }
  return people;
}

Inputs BotSeats::decide_until(const Game& game, Ticks most_ticks) {
  return game.tick() < most_ticks ? decide(game) : Inputs::asking(Request::quit);
}

}  // namespace clew::sim
