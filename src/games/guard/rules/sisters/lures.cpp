#include "games/guard/rules/sisters/lures.hpp"

#include "games/guard/rules/wayfinding.hpp"
#include "maze/sight.hpp"

namespace clew::guard::sisters {
namespace {

/// Between two looks at where she is, for one who has caught up.
constexpr Ticks heel_wait_ticks = 10;

/// Beside the real Ariadne nobody mistakes her.
bool are_both_in_court(const Turn& turn, const Admirer& admirer) {
  return turn.maze.in_court(admirer.tile) && turn.maze.in_court(maze::tile_at(turn.sisters->phaedra.position));
}

bool can_be_fooled(const Admirer& admirer) {
  const bool attends =
      admirer.doing == Doing::walking || admirer.doing == Doing::waiting || admirer.doing == Doing::kneeling;
  return attends && !admirer.follows_phaedra() && !admirer.knows_phaedra();
}

/// Those in the court have eyes only for Ariadne, but they still have ears.
bool notices(const Turn& turn, const Admirer& admirer) {
  const Phaedra& her = turn.sisters->phaedra;
  const SistersTuning& tuning = *turn.tuning.sisters;
  if (her.veiled || are_both_in_court(turn, admirer)) return false;
  const Point at = admirer.position();
  if (her.call > 0 && within(at, her.position, tuning.call_reach)) return true;
  return !turn.maze.in_court(admirer.tile) && within(at, her.position, tuning.seen_within) &&
         maze::can_see(turn.day.walls, at, her.position);
}

void fool(Turn& turn, Admirer& admirer) {
  admirer.lure =
      Lure{.following = true, .belief = admirer.lure ? admirer.lure->belief : turn.tuning.sisters->belief_ticks.value};
  admirer.begin(Doing::walking, 0);
  admirer.spot.reset();
  admirer.way.clear();
  turn.events.emplace_back(Fooled{admirer.id});
}

bool keeps_following(const Turn& turn, const Admirer& admirer) {
  const Phaedra& her = turn.sisters->phaedra;
  return admirer.lure->belief > 0 && !her.veiled && !are_both_in_court(turn, admirer) &&
         within(admirer.position(), her.position, turn.tuning.sisters->lost_beyond);
}

/// The shortest, from where he stands to the nearest block that `is_goal` accepts.
Path way_on_foot(const Turn& turn, const Admirer& admirer, const auto& is_goal) {
  maze::Flood flood;
  const auto can_step = [&](Tile, Tile to) { return is_open(turn.day.walls, to) && !turn.maze.in_pagoda(to); };
  const std::optional<Tile> goal = flood.spread(turn.day.walls.area(), admirer.tile, can_step, is_goal);
  return goal ? flood.path_to(*goal) : Path{admirer.tile};
}

void turn_back(Turn& turn, Admirer& admirer) {
  admirer.lure->following = false;
  turn.events.emplace_back(Undeceived{admirer.id, admirer.knows_phaedra()});
  if (admirer.kind != Kind::explorer)
    follow(admirer, way_on_foot(turn, admirer, [&](Tile tile) { return turn.maze.in_court(tile); }));
}

}  // namespace

void lure_admirers(Turn& turn) {
  for (Admirer& admirer : turn.day.admirers) {
    if (admirer.follows_phaedra()) count_down(admirer.lure->belief);
    if (can_be_fooled(admirer) && notices(turn, admirer)) fool(turn, admirer);
  }
  int32_t& longest = turn.sisters->deeds.longest_train;
  longest = std::max(longest, count_train(turn.day));
}

bool follow_phaedra(Turn& turn, Admirer& admirer) {
  admirer.way.clear();
  if (!keeps_following(turn, admirer)) {
    turn_back(turn, admirer);
    return false;
  }
  const Tile hers = maze::tile_at(turn.sisters->phaedra.position);
  const Path way = way_on_foot(turn, admirer, [&](Tile tile) { return manhattan(tile, hers) <= 1; });
  // They stop at different distances, or a train would stand on one block.
  if (std::ssize(way) > 1 + admirer.id % 2) {
    admirer.next = way[1];
  } else {
    admirer.progress = {};
    admirer.begin(Doing::gazing, heel_wait_ticks);
  }
  return true;
}

int32_t credit_scare(Sisters& sisters, Admirer& admirer, int32_t points) {
  const bool led = admirer.follows_phaedra();
  const sim::Seat seat = led ? phaedra_seat : minotaur_seat;
  const int32_t worth = led ? points * led_multiple : points;
  ++sisters.deeds.scared[seat];
  sisters.deeds.points[seat] += worth;
  admirer.lure.reset();
  return worth;
}

int32_t count_train(const Day& day) {
  return static_cast<int32_t>(std::ranges::count_if(day.admirers, &Admirer::follows_phaedra));
}

}  // namespace clew::guard::sisters
