#include "games/guard/rules/siege/routs.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/siege/processions.hpp"

namespace clew::guard::siege {
namespace {

constexpr int32_t least_points = 10;
constexpr int32_t suitor_worth = 10;
constexpr int32_t bellows_rout = 10;
constexpr int32_t basket_rout = 16;
constexpr int32_t echo_blocks = 9;
constexpr int32_t song_reach = 4;
constexpr Ticks encore_ticks = 150;
constexpr Ticks return_ticks = seconds(5);
constexpr Fixed through_walls = 2.1_fx;

int32_t open_rout(Siege& siege, bool roared) {
  siege.routs.push_back({.roared = roared});
  return static_cast<int32_t>(siege.routs.size()) - 1;
}

void reward_rout(Turn& turn, int32_t size, Tile where) {
  const MinotaurTuning& lungs = turn.tuning.minotaur;
  Ticks& breath = turn.day.minotaur.breath;
  if (size == bellows_rout && turn.siege->has(Gift::bellows))
    breath = std::min(breath + lungs.breath_ticks, lungs.breaths * lungs.breath_ticks);
  std::vector<Tile>& grapes = turn.day.crops[index_of(Fruit::grapes)].lying;
  const bool room = std::ssize(grapes) <= turn.tuning.needs.bunches + std::ssize(turn.siege->vines);
  if (size == basket_rout && turn.siege->has(Gift::basket) && room) grapes.push_back(where);
}

/// Theseus follows his thread back in, with a new procession.
void lose_leader(Turn& turn, int32_t number) {
  std::vector<Procession>& all = turn.siege->processions;
  all[number].led = false;
  if (all[number].leader == Leader::theseus)
    all.push_back({Leader::theseus, all[number].gate, all[number].size, turn.day.clock + return_ticks});
}

void join_rout(Turn& turn, Admirer& admirer, Point from, int32_t rout) {
  Siege& siege = *turn.siege;
  March& march = *admirer.march;
  const bool famous = march.leads && is_famous(siege.processions[march.procession].leader);
  const int32_t worth = (least_points + admirer.closest) * (famous ? suitor_worth : 1) * (march.tipsy ? 2 : 1);
  march.rout = rout;
  scare(turn, admirer, from, worth * multiplier_of(siege.routs[rout].size));
  const int32_t size = ++siege.routs[rout].size;
  if (siege.routs[rout].roared) ++siege.scared;
  siege.best_rout = std::max(siege.best_rout, size);
  if (size % scared_per_multiple == 0) turn.events.emplace_back(RoutGrew{admirer.id, size, multiplier_of(size)});
  reward_rout(turn, size, admirer.tile);
  if (march.leads) lose_leader(turn, march.procession);
}

void put_to_flight(Turn& turn, Admirer& admirer, Point from, int32_t rout) {
  join_rout(turn, admirer, from, rout);
  if (!admirer.march->leads || !turn.siege->has(Gift::whistle)) return;
  for (Admirer& other : turn.day.admirers) {
    if (other.march->procession == admirer.march->procession && !other.is_scared()) join_rout(turn, other, from, rout);
  }
}

bool hears_echo(const Turn& turn, Tile tile) {
  const Tile source = maze::tile_at(turn.day.minotaur.position);
  if ((tile.x != source.x && tile.y != source.y) || manhattan(tile, source) > echo_blocks) return false;
  while (tile != source && is_open(turn.day.walls, tile)) tile = step(tile, direction_to(tile, source));
  return tile == source;
}

bool hears(const Turn& turn, const Admirer& admirer, Fixed radius) {
  const bool drummed = turn.siege->habit_of(*admirer.march) == Leader::drummer;
  if (within(admirer.position(), turn.day.minotaur.position, (drummed ? radius / 2 : radius) + admirer_radius))
    return true;
  return !drummed && turn.siege->has(Gift::echo) && hears_echo(turn, admirer.tile);
}

bool is_steady(const Turn& turn, const Admirer& admirer) {
  const auto sings_to_him = [&](const Admirer& it) {
    return turn.siege->is(*it.march, Leader::orpheus) && !it.is_scared() &&
           chebyshev(it.tile, admirer.tile) <= song_reach;
  };
  return admirer.march->nerve > 0 || turn.siege->habit_of(*admirer.march) == Leader::wrestler ||
         std::ranges::any_of(turn.day.admirers, sings_to_him);
}

/// A mourner's people wail as they run, and are heard through a wall.
Fixed panic_reach(const Turn& turn, const Admirer& runner) {
  const Siege& siege = *turn.siege;
  const bool wails = siege.processions[runner.march->procession].leader == Leader::mourner;
  return wails || siege.has(Gift::gossip) ? through_walls : Fixed(turn.tuning.siege->panic_reach);
}

}  // namespace

void begin_roar(Turn& turn) {
  Siege& siege = *turn.siege;
  const MinotaurTuning& lungs = turn.tuning.minotaur;
  ++siege.roars;
  siege.full_roar = turn.day.minotaur.breath == lungs.breaths * lungs.breath_ticks;
  if (siege.encore_left == 0) siege.roar_rout = open_rout(siege, true);
  siege.encore_left = siege.has(Gift::encore) ? encore_ticks : 0;
}

void sound_roar(Turn& turn, Fixed radius) {
  for (Admirer& admirer : turn.day.admirers) {
    if (admirer.deafened || admirer.is_scared() || !hears(turn, admirer, radius)) continue;
    admirer.deafened = true;
    int32_t& nerve = admirer.march->nerve;
    const int32_t force = turn.siege->has(Gift::mask) ? 2 : 1;
    const bool stands = nerve >= force;
    nerve = std::max(nerve - force, 0);
    if (stands)
      shake(turn, admirer);
    else
      put_to_flight(turn, admirer, turn.day.minotaur.position, turn.siege->roar_rout);
  }
}

bool startle(Turn& turn, Admirer& admirer, Point from) {
  if (admirer.is_scared() || admirer.march->nerve > 0) return false;
  put_to_flight(turn, admirer, from, open_rout(*turn.siege, false));
  return true;
}

void spread_panic(Turn& turn) {
  constexpr Ticks glance_every = 4;
  if (turn.day.clock % glance_every != 0) return;
  for (const Admirer& runner : turn.day.admirers) {
    if (runner.doing != Doing::fleeing || runner.busy > flee_ticks - fright_ticks) continue;
    const Point from = runner.position();
    const Fixed reach = panic_reach(turn, runner);
    for (Admirer& other : turn.day.admirers) {
      if (chebyshev(other.tile, runner.tile) > reach.round() + 1 || other.is_scared()) continue;
      if (within(other.position(), from, reach) && !is_steady(turn, other))
        put_to_flight(turn, other, from, runner.march->rout);
    }
  }
}

}  // namespace clew::guard::siege
