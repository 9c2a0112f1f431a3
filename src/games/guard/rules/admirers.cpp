#include "games/guard/rules/admirers.hpp"

#include "games/guard/rules/explorers.hpp"
#include "games/guard/rules/routes.hpp"
#include "games/guard/rules/scoring.hpp"
#include "games/guard/rules/traps.hpp"
#include "games/guard/rules/wayfinding.hpp"

namespace clew::guard {
namespace {

constexpr Fixed admirer_radius = 0.25_fx;
constexpr Fixed flee_speed = 5_fx;
constexpr Fixed hider_wary_within = 4_fx;
constexpr Ticks first_entry = seconds(2);
constexpr int32_t largest_party = 4;
/// Between those of one party.
constexpr Ticks heel_ticks = 32;
constexpr Ticks reel_ticks = 50;
constexpr Ticks tie_snare_ticks = 50;

/// When admirer `number` would come if all came alone. They come three times as fast at the end as at the start.
Ticks due_time(const DayTuning& tuning, int32_t number, int32_t count) {
  const int64_t span = int64_t{tuning.ticks} * tuning.gates_open_percent / 100;
  return first_entry + static_cast<Ticks>(span * number * (3 * count - number) / (2 * count * count));
}

/// The first of the party in which admirer `number` comes. Two come alone, and then parties grow through the day, as
/// far as they can without leaving a lull behind them.
int32_t leader_of(const DayTuning& tuning, int32_t number, int32_t count) {
  int32_t leader = 0;
  while (true) {
    int32_t size = leader < 2 ? 1 : 2 + (largest_party - 1) * leader / count;
    const Ticks latest = due_time(tuning, leader, count) + tuning.longest_lull_ticks;
    while (size > 1 && due_time(tuning, leader + size, count) > latest) --size;
    if (number < leader + size) return leader;
    leader += size;
  }
}

Ticks entry_time(const DayTuning& tuning, int32_t number, int32_t count) {
  const int32_t leader = leader_of(tuning, number, count);
  return due_time(tuning, leader, count) + (number - leader) * heel_ticks;
}

/// The day's newcomer is among the first two, so that he is sure to be met.
Kind draw_kind(Turn& turn) {
  for (const Kind kind : every<Kind>) {
    if (turn.day.entered == 1 && first_day_of(kind) == turn.level) return kind;
  }
  return every<Kind>[turn.day.random.weighted(mix_of(turn.level))];
}

void take_next_step(Admirer& admirer) {
  admirer.next = admirer.way.back();
  admirer.way.pop_back();
}

void act_in_court(Turn& turn, Admirer& admirer) {
  if (!admirer.spot && !claim_spot(turn, admirer)) join_queue(turn.maze, admirer);
  if (!admirer.way.empty()) return take_next_step(admirer);
  admirer.progress = {};
  admirer.doing = admirer.spot ? Doing::kneeling : Doing::waiting;
  if (admirer.spot) turn.events.emplace_back(Knelt{admirer.id, *admirer.spot});
}

void maybe_tie_snare(Turn& turn, Admirer& admirer) {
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
  if (turn.maze.in_court(admirer.tile)) return act_in_court(turn, admirer);
  if (explores) {
    admirer.next = explore(day.chalk, admirer.tile, day.random);
    return;
  }
  if (is_waypoint(admirer.tile)) {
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

bool falls_in_trap(Turn& turn, Admirer& admirer) {
  const Ticks caught = spring_trap(turn, admirer.tile, Side::admirer);
  if (caught > 0) admirer.begin(Doing::trapped, caught);
  return caught > 0;
}

void walk(Turn& turn, Admirer& admirer) {
  if (admirer.next == admirer.tile) return choose_step(turn, admirer);
  const bool creeps =
      is_hidden(turn.maze, admirer) && within(admirer.position(), turn.day.minotaur.position, hider_wary_within);
  if (!advance(admirer, speed_of(turn.tuning.admirers, admirer.kind) / (creeps ? 3 : 1))) return;
  if (is_open(turn.maze.walls, admirer.tile)) {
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
  if (turn.config.admirers_avoid_own_snares) admirer.caught_fleeing.value = falls_in_trap(turn, admirer);
}

void go_on(Admirer& admirer) {
  if (std::exchange(admirer.caught_fleeing.value, false))
    return admirer.begin(Doing::fleeing, flee_ticks - fright_ticks);
  admirer.begin(Doing::walking, 0);
}

void scare(Turn& turn, Admirer& admirer) {
  const Point roarer = turn.day.minotaur.position;
  if (admirer.next == admirer.tile) {
    admirer.progress = {};
    admirer.next = escape_from(turn, admirer.tile, admirer.tile);
  } else if (dot(centre_of(admirer.next - admirer.tile), roarer - admirer.position()).raw > 0) {
    std::swap(admirer.tile, admirer.next);
    admirer.progress = 1_fx - admirer.progress;
  }
  admirer.begin(Doing::fleeing, flee_ticks);
  admirer.spot.reset();
  admirer.way.clear();
  const int32_t points = scare_points(admirer.closest);
  ++turn.day.ledger.scared;
  turn.day.ledger.scare_points += points;
  turn.events.emplace_back(Scared{admirer.id, points});
}

}  // namespace

void admit_admirers(Turn& turn) {
  const int32_t count = admirers_on(turn.tuning.day, turn.level);
  if (turn.day.entered >= count || turn.day.clock < entry_time(turn.tuning.day, turn.day.entered, count)) return;
  const Kind kind = draw_kind(turn);
  if (leader_of(turn.tuning.day, turn.day.entered, count) == turn.day.entered)
    turn.day.gate = turn.day.random.below(gate_count);
  const int32_t route = turn.day.random.below(routes_per_gate);
  admit(turn, kind, turn.day.gate, route, turn.day.random.below(look_count));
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
  for (Admirer& admirer : turn.day.admirers) {
    switch (admirer.doing) {
      case Doing::walking: walk(turn, admirer); break;
      case Doing::kneeling: break;
      case Doing::fleeing: flee(turn, admirer); break;
      case Doing::waiting:
        if (claim_spot(turn, admirer)) admirer.doing = Doing::walking;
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
    if (admirer.kind == Kind::strong && !admirer.shaken) {
      admirer.shaken = true;
      if (admirer.doing == Doing::walking) admirer.begin(Doing::reeling, reel_ticks);
      turn.events.emplace_back(Shaken{admirer.id});
    } else {
      scare(turn, admirer);
    }
  }
}

Fixed speed_of(const AdmirerTuning& tuning, Kind kind) {
  return std::array<Fixed, 5>{tuning.plain_speed, tuning.fast_speed, tuning.strong_speed, tuning.hider_speed,
                              tuning.explorer_speed}[index_of(kind)];
}

bool is_hidden(const Labyrinth& maze, const Admirer& admirer) {
  return admirer.kind == Kind::hider && !maze.in_court(admirer.tile) && admirer.doing != Doing::trapped &&
         admirer.doing != Doing::fleeing;
}

}  // namespace clew::guard
