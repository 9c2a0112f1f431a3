#include "games/guard/rules/admirers.hpp"

#include "games/guard/rules/explorers.hpp"
#include "games/guard/rules/routes.hpp"
#include "games/guard/rules/scoring.hpp"
#include "games/guard/rules/siege/processions.hpp"
#include "games/guard/rules/sisters/lures.hpp"
#include "games/guard/rules/traps.hpp"
#include "games/guard/rules/wayfinding.hpp"

namespace clew::guard {
namespace {

constexpr Fixed flee_speed = 5_fx;
constexpr Fixed hider_wary_within = 4_fx;
constexpr Ticks reel_ticks = 50;
constexpr Ticks tie_snare_ticks = 50;
constexpr Ticks weeding_ticks = seconds(2);

void take_next_step(Admirer& admirer) {
  admirer.next = admirer.way.back();
  admirer.way.pop_back();
}

void act_in_court(Turn& turn, Admirer& admirer) {
  if (!admirer.spot && !claim_spot(turn, admirer)) join_queue(turn.maze, admirer);
  if (!admirer.way.empty()) {
    take_next_step(admirer);
    const bool last_step = admirer.spot && admirer.way.empty();
    if (last_step && turn.has(siege::Gift::thistles)) admirer.begin(Doing::snaring, weeding_ticks);
    return;
  }
  admirer.progress = {};
  admirer.doing = admirer.spot ? Doing::kneeling : Doing::waiting;
  if (admirer.spot) turn.events.emplace_back(Knelt{admirer.id, *admirer.spot});
}

void maybe_tie_snare(Turn& turn, Admirer& admirer) {
  if (admirer.march && turn.siege->habit_of(*admirer.march) != siege::Leader::weaver) return;
  if (!can_set_trap(turn, admirer.tile) || count_traps(turn.day, Side::admirer) >= turn.tuning.traps.snares) return;
  if (!turn.day.random.chance(turn.tuning.admirers.snare_percent, 100)) return;
  set_trap(turn, admirer.tile, Side::admirer);
  admirer.begin(Doing::snaring, tie_snare_ticks);
}

/// He stands on a block, and picks the next.
void choose_step(Turn& turn, Admirer& admirer) {
  Day& day = turn.day;
  const bool explores = admirer.kind == Kind::explorer;
  if (explores) chalk_block(turn.maze, day.walls, day.chalk, admirer.tile);
  if (admirer.follows_phaedra() && sisters::follow_phaedra(turn, admirer)) return;
  if (turn.maze.in_court(admirer.tile)) return act_in_court(turn, admirer);
  if (explores) {
    admirer.next = explore(day.chalk, admirer.tile, turn.maze.centre(), day.random);
    return;
  }
  // A procession keeps to its leader's way.
  if ((is_waypoint(admirer.tile) || turn.maze.drawn) && !admirer.march) {
    if (try_passage(turn, admirer)) return;
    consider_gaps(turn, admirer);
  }
  take_next_step(admirer);
}

/// Moves him on, and says whether that brought him to the next block.
bool advance(Admirer& admirer, Fixed speed) {
  admirer.progress += speed / ticks_per_second;
  if (admirer.progress < 1_fx) return false;
  admirer.progress -= 1_fx;
  admirer.tile = admirer.next;
  return true;
}

/// Nobody passes a pit that holds someone. They wait in the last three blocks before it.
bool is_held_up(const Turn& turn, const Admirer& admirer) {
  const auto near = std::span(admirer.way).last(std::min<size_t>(admirer.id % 3, admirer.way.size()));
  return std::ranges::any_of(turn.day.traps, [&](const Trap& it) {
    return it.holding > 0 && it.by == Side::player && admirer.progress >= Fixed::ratio(admirer.id % 5, 8) &&
           (it.tile == admirer.next || std::ranges::count(near, it.tile) > 0);
  });
}

bool strides_over_pits(const Turn& turn, const Admirer& admirer) {
  return admirer.march && turn.siege->habit_of(*admirer.march) == siege::Leader::heracles;
}

bool falls_in_trap(Turn& turn, Admirer& admirer) {
  if (strides_over_pits(turn, admirer)) return false;
  const Ticks caught = spring_trap(turn, admirer.tile, Side::admirer);
  if (caught > 0) admirer.begin(Doing::trapped, caught);
  return caught > 0;
}

Fixed walking_speed(const Turn& turn, const Admirer& admirer) {
  const Fixed own = admirer.march ? siege::pace_of(turn, admirer) : speed_of(turn.tuning.admirers, admirer.kind);
  return admirer.follows_phaedra() ? std::max<Fixed>(own, turn.tuning.sisters->following_speed) : own;
}

void walk(Turn& turn, Admirer& admirer) {
  if (admirer.next == admirer.tile) return choose_step(turn, admirer);
  if (turn.config.pits_bar_the_way && is_held_up(turn, admirer) && !strides_over_pits(turn, admirer)) return;
  const bool creeps =
      is_hidden(turn.maze, admirer) && within(admirer.position(), turn.day.minotaur.position, hider_wary_within);
  if (!advance(admirer, walking_speed(turn, admirer) / (creeps ? 3 : 1))) return;
  if (turn.maze.from_her[admirer.tile] != maze::unreachable) {
    admirer.closest = std::min(admirer.closest, turn.maze.from_her[admirer.tile]);
  }
  const bool steps_round = turn.config.admirers_avoid_own_snares && has_snare(turn.day, admirer.tile);
  if (!steps_round && !falls_in_trap(turn, admirer) && is_worth_a_snare(turn, admirer.tile))
    maybe_tie_snare(turn, admirer);
  if (admirer.doing == Doing::walking) choose_step(turn, admirer);
}

/// The open neighbour that is farthest from the Minotaur. He turns back only at a dead end.
Tile escape_from(const Turn& turn, Tile here, Tile behind) {
  Tile best = behind;
  int64_t farthest = -1;
  for (const Direction direction : maze::directions) {
    const Tile next = step(here, direction);
    if (next == behind || !is_open(turn.day.walls, next) || turn.maze.in_pagoda(next)) continue;
    const int64_t distance = raw_length_squared(centre_of(next) - turn.day.minotaur.position);
    if (distance > farthest) best = next;
    farthest = std::max(farthest, distance);
  }
  return best;
}

void flee(Turn& turn, Admirer& admirer) {
  count_down(admirer.busy);
  if (admirer.busy > flee_ticks - fright_ticks) return;
  const Tile behind = admirer.tile;
  if (!advance(admirer, flee_speed)) return;
  admirer.next = escape_from(turn, admirer.tile, behind);
  // In a rout nobody stops for a pit.
  if (turn.config.admirers_avoid_own_snares && !admirer.march)
    admirer.caught_fleeing.value = falls_in_trap(turn, admirer);
}

void go_on(Admirer& admirer) {
  if (std::exchange(admirer.caught_fleeing.value, false))
    return admirer.begin(Doing::fleeing, flee_ticks - fright_ticks);
  admirer.begin(Doing::walking, 0);
}

}  // namespace

void scare(Turn& turn, Admirer& admirer, Point from, int32_t points) {
  if (admirer.next == admirer.tile) {
    admirer.progress = {};
    admirer.next = escape_from(turn, admirer.tile, admirer.tile);
  } else if (dot(centre_of(admirer.next - admirer.tile), from - admirer.position()).raw > 0) {
    std::swap(admirer.tile, admirer.next);
    admirer.progress = 1_fx - admirer.progress;
  }
  admirer.begin(Doing::fleeing, flee_ticks);
  admirer.spot.reset();
  admirer.way.clear();
  if (turn.sisters != nullptr) points = sisters::credit_scare(*turn.sisters, admirer, points);
  ++turn.day.ledger.scared;
  turn.day.ledger.scare_points += points;
  turn.events.emplace_back(Scared{admirer.id, points});
}

void shake(Turn& turn, Admirer& admirer) {
  admirer.shaken = true;
  if (admirer.doing == Doing::walking) admirer.begin(Doing::reeling, reel_ticks);
  turn.events.emplace_back(Shaken{admirer.id});
}

void admit(Turn& turn, Kind kind, int32_t gate, int32_t route, int32_t look) {
  constexpr int32_t ids_a_day = 1000;
  const Tile tile = turn.maze.gates[gate];
  Admirer admirer{.id = (turn.level - 1) * ids_a_day + ++turn.day.entered,
                  .kind = kind,
                  .look = look,
                  .tile = tile,
                  .next = tile,
                  .closest = turn.maze.from_her[tile]};
  const std::optional<int32_t> taken = kind == Kind::explorer ? std::nullopt : std::optional(route);
  if (taken) follow(admirer, turn.maze.routes[gate][route]);
  turn.events.emplace_back(AdmirerEntered{admirer.id, kind, gate, taken, look});
  turn.day.admirers.push_back(std::move(admirer));
}

void move_admirers(Turn& turn) {
  bool spots_taken = false;
  for (Admirer& admirer : turn.day.admirers) {
    switch (admirer.doing) {
      case Doing::walking: walk(turn, admirer); break;
      case Doing::kneeling: break;
      case Doing::fleeing: flee(turn, admirer); break;
      case Doing::waiting:
        spots_taken = spots_taken || !claim_spot(turn, admirer);
        if (!spots_taken) admirer.doing = Doing::walking;
        break;
      default:
        if (--admirer.busy <= 0) go_on(admirer);
    }
  }
  std::erase_if(turn.day.admirers, [](const Admirer& it) { return it.doing == Doing::fleeing && it.busy == 0; });
}

void frighten(Turn& turn, Fixed radius) {
  for (Admirer& admirer : turn.day.admirers) {
    if (admirer.deafened || admirer.is_scared() || admirer.doing == Doing::underground) continue;
    if (!within(admirer.position(), turn.day.minotaur.position, radius + admirer_radius)) continue;
    admirer.deafened = true;
    if (admirer.kind == Kind::strong && !admirer.shaken)
      shake(turn, admirer);
    else
      scare(turn, admirer, turn.day.minotaur.position, scare_points(admirer.closest));
  }
}

Fixed speed_of(const AdmirerTuning& tuning, Kind kind) {
  return std::array<Fixed, 5>{tuning.plain_speed, tuning.fast_speed, tuning.strong_speed, tuning.hider_speed,
                              tuning.explorer_speed}[index_of(kind)];
}

bool is_hidden(const Labyrinth& maze, const Admirer& admirer) {
  return admirer.kind == Kind::hider && !maze.in_court(admirer.tile) && admirer.doing != Doing::trapped &&
         admirer.doing != Doing::fleeing && !admirer.follows_phaedra();
}

}  // namespace clew::guard
