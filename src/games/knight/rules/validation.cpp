// Checks a state from a save before it is stepped or drawn.
#include <algorithm>

#include "core/error.hpp"
#include "games/knight/rules/descent/floors.hpp"
#include "games/knight/rules/floor_generator.hpp"
#include "games/knight/rules/rules.hpp"

namespace clew::knight {
namespace {

constexpr size_t most_things = 1024;
constexpr int32_t most_points = 100'000;

bool is_sound(const Timer& timer) {
  return timer.elapsed >= 0 && timer.elapsed <= timer.total && timer.total <= time_limit;
}

bool is_sound(const Floor& floor, const Body& body) {
  return is_open(floor.walls, body.tile) && floor.walls.contains(maze::tile_at(body.from)) && is_sound(body.slide);
}

void validate_things(const Floor& floor) {
  require(floor.potions.size() + floor.enemies.size() + floor.balls.size() <= most_things, "the floor holds too much");
  for (const Tile potion : floor.potions) require(is_open(floor.walls, potion), "a potion is in a wall");
  for (const Ball& ball : floor.balls)
    require(is_open(floor.walls, maze::tile_at(ball.position)), "a ball is in a wall");
  for (const Enemy& enemy : floor.enemies) {
    require(is_sound(floor, enemy.body) && is_sound(enemy.busy) && enemy.wounds >= 0 && enemy.wounds < most_points &&
                enemy.hp() > 0,
            "an enemy is out of range");
  }
}

void validate_standard(const Config& config, const State& state) {
  const Floor& floor = state.floor;
  require(state.subtotal <= most_points, "the score is out of range");
  const Floor as_made = generate_floor(config, state.level);
  require(floor.walls == as_made.walls && floor.rooms == as_made.rooms && floor.door == as_made.door &&
              floor.key == as_made.key && !floor.ground,
          "the floor is not the one that its seed makes");
  for (const Enemy& enemy : floor.enemies) {
    require(!enemy.traits && enemy.kind <= EnemyKind::wizard && enemy.action <= EnemyAction::stunned,
            "an enemy is of another mode");
  }
}

/// Play may clear a cracked wall or a puffball, and spin or cut a web.
bool could_become(const Floor& as_made, const Floor& floor, Tile tile) {
  const Ground then = as_made.ground_at(tile);
  const Ground now = floor.ground_at(tile);
  const bool cleared = is_firm(now) && (is_firm(then) || then == Ground::puffball || then == Ground::cracked_wall);
  return cleared ? is_open(floor.walls, tile) == (then == Ground::cracked_wall || is_open(as_made.walls, tile))
                 : now == then && floor.walls[tile] == as_made.walls[tile];
}

void validate_descent(const Config& config, const State& state) {
  constexpr int32_t most_counted = 1'000'000'000;
  const auto is_count = [](int32_t number) { return number >= 0 && number < most_points; };
  const Floor& floor = state.floor;
  const descent::Run& run = *state.descent;
  require(state.subtotal < most_counted, "the score is out of range");
  const Floor as_made = descent::make_floor(config, state.level);
  const auto fits = [&](const auto& grid) {
    return grid.area() == as_made.walls.area() && grid.is_sound(std::max(as_made.walls.width, as_made.walls.height));
  };
  bool same = floor.ground && fits(*floor.ground) && fits(floor.walls) && floor.rooms == as_made.rooms &&
              floor.door == as_made.door && is_open(floor.walls, floor.key);
  for (const Tile tile : as_made.walls.area()) same = same && could_become(as_made, floor, tile);
  require(same, "the floor is not the one that its seed makes");
  for (const Enemy& enemy : floor.enemies) {
    require(enemy.traits && is_count(enemy.id) && is_count(enemy.traits->moves) && is_count(enemy.traits->toughness),
            "an enemy is out of range");
  }
  require(std::max({run.fuses.size(), run.returned.size(), run.charms.size(), run.met.ids.size()}) <= most_things,
          "the run holds too much");
  for (const descent::Fuse& fuse : run.fuses)
    require(is_sound(floor, fuse.body) && is_sound(fuse.timer) && fuse.timer.running(), "a fuse is out of range");
  for (const Ball& ball : run.returned)
    require(is_open(floor.walls, maze::tile_at(ball.position)), "a ball is in a wall");
  require(std::ranges::all_of(std::array{run.links, run.chain_left, run.parry_left, run.parry_rest, run.stuck,
                                         run.next_id, run.best_chain, run.kills, run.plain_kills, run.parries},
                              is_count),
          "a count is out of range");
  run.offer.validate(names_of<descent::Charm>);
}

}  // namespace

void Rules::validate(const Config& config, const State& state) {
  const Knight& knight = state.knight;
  require(state.descent.has_value() == config.tuning.descent.has_value(), "it is of another mode");
  require(state.level >= 1 && state.level <= (state.descent ? descent::deepest_floor : last_floor),
          "there is no such floor");
  require(config.drawn ? state.level == 1 && state.floor.drawn && *state.floor.drawn == *config.drawn->drawn
                       : !state.floor.drawn,
          "the floor is not the one that was drawn");
  require(state.floors_won == state.level - (knight.action == KnightAction::descending ? 0 : 1),
          "the floors won do not match the floor");
  require(state.ticks_left >= 0 && state.ticks_left <= time_limit, "the clock is out of range");
  require(state.subtotal >= 0, "the score is out of range");
  state.descent ? validate_descent(config, state) : validate_standard(config, state);
  validate_things(state.floor);
  require(is_sound(state.floor, knight.body) && is_sound(knight.busy) && knight.hp >= 0 && knight.hp <= full_health,
          "the knight is out of range");
  require(state.hands.newest <= sim::Button::right, "the kept press is no direction");
  require(!state.hands.kept_turn || is_turn(*state.hands.kept_turn), "the kept turn is no turn");
}

}  // namespace clew::knight
