// Checks a state from a save before it is stepped or drawn.
#include "core/error.hpp"
#include "games/knight/rules/floor_generator.hpp"
#include "games/knight/rules/rules.hpp"

namespace clew::knight {
namespace {

constexpr size_t most_things = 64;
constexpr int32_t most_points = 100'000;

bool is_sound(const Timer& timer) {
  return timer.elapsed >= 0 && timer.elapsed <= timer.total && timer.total <= time_limit;
}

bool is_sound(const Floor& floor, const Body& body) {
  return is_open(floor.walls, body.tile) && floor.walls.contains(maze::tile_at(body.from)) && is_sound(body.slide);
}

void validate_floor(const Floor& floor, const Floor& as_made) {
  require(floor.walls == as_made.walls && floor.rooms == as_made.rooms && floor.door == as_made.door &&
              floor.key == as_made.key,
          "the floor is not the one that its seed makes");
  require(floor.potions.size() + floor.enemies.size() + floor.balls.size() <= most_things, "the floor holds too much");
  for (const Tile potion : floor.potions) require(is_open(floor.walls, potion), "a potion is in a wall");
  for (const Ball& ball : floor.balls)
    require(is_open(floor.walls, maze::tile_at(ball.position)), "a ball is in a wall");
  for (const Enemy& enemy : floor.enemies) {
    require(
        is_sound(floor, enemy.body) && is_sound(enemy.busy) && enemy.wounds >= 0 && enemy.wounds < attacks_to_defeat,
        "an enemy is out of range");
  }
}

}  // namespace

void Rules::validate(const Config& config, const State& state) {
  const Knight& knight = state.knight;
  require(state.level >= 1 && state.level <= last_floor, "there is no such floor");
  require(state.floors_won == state.level - (knight.action == KnightAction::descending ? 0 : 1),
          "the floors won do not match the floor");
  require(state.ticks_left >= 0 && state.ticks_left <= time_limit, "the clock is out of range");
  require(state.subtotal >= 0 && state.subtotal <= most_points, "the score is out of range");
  validate_floor(state.floor, generate_floor(config, state.level));
  require(is_sound(state.floor, knight.body) && is_sound(knight.busy) && knight.hp >= 0 && knight.hp <= full_health,
          "the knight is out of range");
  require(state.hands.newest <= sim::Button::right, "the kept press is no direction");
  require(!state.hands.kept_turn || is_turn(*state.hands.kept_turn), "the kept turn is no turn");
}

}  // namespace clew::knight
