#include "games/guard/rules/sisters/basket.hpp"

#include "games/guard/rules/needs.hpp"

namespace clew::guard::sisters {

void carry_grapes(Turn& turn) {
  Phaedra& her = turn.sisters->phaedra;
  if (her.carried < turn.tuning.sisters->basket && pick_fruit(turn, Fruit::grapes, her.position)) ++her.carried;
  if (her.carried == 0 || !is_by_the_pagoda(turn.maze, maze::tile_at(her.position))) return;
  const Ticks& food = turn.day.needs[index_of(Need::her_food)];
  const Ticks before = food;
  for (int32_t bunch = 0; bunch < her.carried; ++bunch) serve_fruit(turn, Fruit::grapes);
  turn.sisters->deeds.served += her.carried;
  turn.events.emplace_back(GrapesServed{std::exchange(her.carried, 0), food - before});
}

}  // namespace clew::guard::sisters
