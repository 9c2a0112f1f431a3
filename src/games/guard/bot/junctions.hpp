// How any bot falls short in finding its way.
#pragma once

#include "bots/mistakes.hpp"
#include "games/guard/rules/labyrinth.hpp"

namespace clew::guard {

constexpr Ticks think_every = 24;
/// The minimap does not show a player, so finding one's place on it again takes this many reaction times.
constexpr int32_t reactions_to_read_the_map = 4;
/// It must be read again for a goal that is further than this from the last.
constexpr int32_t far_goal = 4;

/// Up to two blocks, last first, down another way from `here` than the one to `meant`.
inline Path wrong_turn(const maze::Walls& walls, Tile here, Tile meant, bots::Mistakes& mistakes) {
  const auto right = static_cast<int32_t>(direction_to(here, meant));
  const Direction taken = maze::directions[mistakes.instead_of(right, maze::directions.size())];
  Path way;
  for (int32_t steps = 1; steps <= 2 && is_open(walls, step(here, taken, steps)); ++steps)
    way.insert(way.begin(), step(here, taken, steps));
  return way;
}

}  // namespace clew::guard
