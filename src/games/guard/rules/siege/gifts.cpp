#include "games/guard/rules/siege/gifts.hpp"

#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/siege/processions.hpp"
#include "games/guard/rules/siege/routs.hpp"
#include "games/guard/rules/wayfinding.hpp"

namespace clew::guard::siege {
namespace {

constexpr int32_t conch_steps = 14;
constexpr Ticks geese_rest_ticks = seconds(30);
constexpr Ticks bookmark_ticks = seconds(3);
constexpr Fixed horns_reach = 0.8_fx;

void act_on(Turn& turn, Admirer& admirer, Gift gift) {
  const Minotaur& him = turn.day.minotaur;
  const auto startles = [&](Point from) {
    if (!startle(turn, admirer, from)) return false;
    turn.events.emplace_back(GiftActed{gift, admirer.tile.x, admirer.tile.y});
    return true;
  };
  if (gift == Gift::wine && is_by_a_vine(*turn.siege, admirer.tile)) admirer.march->tipsy = true;
  if (gift == Gift::horns && him.stance == Stance::dashing && within(admirer.position(), him.position, horns_reach))
    startles(him.position);
  if (gift == Gift::frogs && admirer.doing == Doing::trapped && admirer.busy == 1) {
    // He leaps out the way that he came.
    if (!admirer.way.empty()) startles(centre_of(admirer.way.back()));
  }
  if (gift == Gift::geese && turn.siege->geese_rest == 0 && admirer.doing == Doing::kneeling &&
      startles(centre_of(turn.maze.start())))
    turn.siege->geese_rest = geese_rest_ticks;
}

}  // namespace

void blow_conch(Turn& turn, Tile pit) {
  maze::Flood flood;
  flood.spread(
      turn.day.walls.area(), pit, [&](Tile, Tile to) { return is_open(turn.day.walls, to) && !turn.maze.in_court(to); },
      [&](Tile tile) { return flood.distances()[tile] >= conch_steps; });
  Path onward = maze::shortest_path(turn.day.walls, pit, turn.maze.centre());
  if (onward.empty()) return;
  onward.erase(std::ranges::find_if(onward, [&](Tile it) { return turn.maze.in_court(it); }) + 1, onward.end());
  for (Admirer& admirer : turn.day.admirers) {
    Path way = flood.path_to(admirer.next);
    if (way.empty() || admirer.is_scared()) continue;
    std::ranges::reverse(way);
    way.insert(way.end(), onward.begin() + 1, onward.end());
    follow(admirer, way);
  }
  turn.events.emplace_back(GiftActed{Gift::conch, pit.x, pit.y});
}

void mark_her_place(Turn& turn) {
  turn.day.refusal =
      std::min(turn.day.refusal + bookmark_ticks * refusal_parts, turn.tuning.day.refusal_ticks * refusal_parts);
}

void use_gifts(Turn& turn) {
  count_down(turn.siege->geese_rest);
  count_down(turn.siege->encore_left);
  for (const Gift gift : {Gift::wine, Gift::horns, Gift::frogs, Gift::geese}) {
    if (!turn.siege->has(gift)) continue;
    for (Admirer& admirer : turn.day.admirers) act_on(turn, admirer, gift);
  }
}

}  // namespace clew::guard::siege
