#include "games/knight/bot/percept.hpp"

#include <algorithm>
#include <utility>

#include "games/knight/rules/knight.hpp"

namespace clew::knight {
namespace {

/// The camera looks over the walls, and shows a wedge that starts this far behind him and to either side.
constexpr int32_t seen_behind = 1;
constexpr int32_t seen_beside = 3;
/// A chasing ant is heard this far away, even at his back.
constexpr int32_t ant_earshot = 2;

bool is_on_screen(const Body& knight, int32_t sight, Tile tile) {
  const Tile ahead = step({}, knight.facing);
  const Tile offset = tile - knight.tile;
  const int32_t forward = offset.x * ahead.x + offset.y * ahead.y;
  const int32_t sideways = maze::gap(offset.x * ahead.y, offset.y * ahead.x);
  return forward >= -seen_behind && 2 * sideways <= 2 * seen_beside + forward &&
         distance_squared(knight.tile, tile) < sight * sight;
}

bool is_hostile(const Enemy& enemy) {
  return enemy.kind != EnemyKind::wizard ? enemy.chasing : enemy.action != EnemyAction::resting;
}

}  // namespace

Percept Eyes::look(const Config& config, const State& state) {
  const Floor& floor = state.floor;
  const Body& body = state.knight.body;
  const int32_t sight = config.tuning.knight.sight;
  const auto sees = [&](Tile tile) { return sees_all_ || is_on_screen(body, sight, tile); };

  Percept percept{body.tile};
  const Stance stance =
      sees_all_ && !state.descent ? Stance{{}, {}, state.level} : Stance{body.tile, body.facing, state.level};
  if (std::exchange(last_, stance) != stance) {
    const maze::Area all = floor.walls.area();
    for (const Tile tile : sees_all_ ? all : maze::Area::around(body.tile, sight).clipped(all)) {
      if (sees(tile))
        percept.tiles.push_back(
            {tile, is_firm(floor.ground_at(tile)) ? floor.walls[tile] : maze::Block::wall, floor.ground_at(tile)});
    }
  }
  for (const Enemy& enemy : floor.enemies) {
    const int32_t earshot = enemy.kind == EnemyKind::ant ? ant_earshot : int32_t{config.tuning.wizard.range};
    if (sees(enemy.body.tile) || (is_hostile(enemy) && manhattan(enemy.body.tile, body.tile) <= earshot))
      percept.enemies.push_back(
          {enemy.id, enemy.kind, enemy.body.tile, enemy.action, enemy.wounds > 0, is_hostile(enemy), enemy.body.facing,
           enemy.hp(), enemy.traits ? enemy.traits->move : descent::Move::bite, enemy.busy.total - enemy.busy.elapsed});
  }
  for (const Ball& ball : floor.balls) {
    if (sees(maze::tile_at(ball.position))) percept.balls.push_back(ball);
  }
  if (state.descent) {
    std::ranges::copy_if(state.descent->fuses, std::back_inserter(percept.fuses),
                         [&](const descent::Fuse& it) { return sees(it.body.tile); });
  }
  std::ranges::copy_if(floor.potions, std::back_inserter(percept.potions), sees);
  if (!floor.has_key && sees(floor.key)) percept.key = floor.key;
  if (sees(floor.door)) percept.door = floor.door;
  if (sees(floor.stairs())) percept.stairs = floor.stairs();
  if (const std::optional<Tile> target = compass(state)) percept.compass = heading_of(centre_of(*target - body.tile));
  return percept;
}

Self feel(const State& state, std::span<const Event> happened) {
  const Knight& knight = state.knight;
  Self self{knight.body.tile,    knight.body.facing, knight.busy.running(), knight.hp,
            state.floor.has_key, state.level,        state.ticks_left};
  for (const Event& event : happened) {
    if (const auto* hit = std::get_if<EnemyHit>(&event)) {
      const auto struck = std::ranges::find(state.floor.enemies, hit->id, &Enemy::id);
      if (struck == state.floor.enemies.end()) {
        self.defeated = hit->id;
      } else if (struck->kind == EnemyKind::ant) {
        self.wounded_ant = hit->id;
      }
    }
    self.hurt = self.hurt || std::holds_alternative<Hurt>(event);
    self.blocked = self.blocked || std::holds_alternative<Blocked>(event);
  }
  return self;
}

}  // namespace clew::knight
