#include "games/knight/bot/percept.hpp"

#include <algorithm>
#include <utility>

#include "games/knight/rules/knight.hpp"
#include "maze/sight.hpp"

namespace clew::knight {
namespace {

/// The camera hangs behind the knight, so it shows this many tiles at his back.
constexpr int32_t seen_behind = 1;

}  // namespace

bool Eyes::covers(const Config& config, Tile from, Direction facing, Tile tile) const {
  const Tile ahead = step({}, facing);
  const Tile offset = tile - from;
  const int32_t sight = config.tuning.knight.sight;
  return sees_all_ ||
         (distance_squared(from, tile) <= sight * sight && offset.x * ahead.x + offset.y * ahead.y >= -seen_behind);
}

Percept Eyes::look(const Config& config, const State& state) {
  const Floor& floor = state.floor;
  const Body& body = state.knight.body;
  const auto sees = [&](Tile tile) {
    return sees_all_ || (covers(config, body.tile, body.facing, tile) &&
                         maze::line_is_clear(centre_of(body.tile), centre_of(tile),
                                             [&](Tile it) { return !floor.is_passable(it); }));
  };
  const auto is_way = [&](Tile tile) { return floor.has_key ? is_open(floor.walls, tile) : floor.is_passable(tile); };

  Percept percept{body.tile, body.facing};
  const Stance stance = sees_all_ ? Stance{{}, {}, state.level, floor.has_key}
                                  : Stance{body.tile, body.facing, state.level, floor.has_key};
  if (std::exchange(last_, stance) != stance) {
    const maze::Area near = maze::Area::around(body.tile, config.tuning.knight.sight).clipped(floor.walls.area());
    for (const Tile tile : sees_all_ ? floor.walls.area() : near) {
      if (!is_way(tile) || !sees(tile)) continue;
      percept.tiles.push_back({tile, maze::Block::floor});
      for (const Direction direction : maze::directions) {
        if (!is_way(step(tile, direction))) percept.tiles.push_back({step(tile, direction), maze::Block::wall});
      }
    }
  }
  for (const Enemy& enemy : floor.enemies) {
    // An enemy that is after him is heard even at his back.
    if (sees(enemy.body.tile) || (enemy.chasing && manhattan(enemy.body.tile, body.tile) <= 2)) {
      percept.enemies.push_back(
          {enemy.id, enemy.kind, enemy.body.tile, enemy.body.facing, enemy.action, enemy.wounds > 0, enemy.chasing});
    }
  }
  for (const Ball& ball : floor.balls) {
    if (sees(maze::tile_at(ball.position))) percept.balls.push_back(ball);
  }
  std::ranges::copy_if(floor.potions, std::back_inserter(percept.potions), sees);
  if (!floor.has_key && sees(floor.key)) percept.key = floor.key;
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
      if (struck != state.floor.enemies.end() && struck->kind == EnemyKind::ant) self.wounded_ant = hit->id;
    }
    self.bitten = self.bitten || std::holds_alternative<Blocked>(event) || std::holds_alternative<Hurt>(event);
  }
  return self;
}

}  // namespace clew::knight
