// Checks a state from a save before it is stepped or drawn.
#include "core/error.hpp"
#include "games/deep/rules/rules.hpp"

namespace clew::deep {
namespace {

constexpr size_t most_creatures = 400;
constexpr int32_t most_on_a_turtle = 3;

bool is_wait(Ticks ticks) { return ticks >= 0 && ticks <= longest_wait; }

bool is_in(Point point, Fixed limit) {
  return point.x >= -limit && point.x <= limit && point.y >= -limit && point.y <= limit;
}

bool is_in_water(const Reef& reef, Point at) { return is_in(at, 1000_fx) && is_open(reef.walls, maze::tile_at(at)); }

bool is_sound(const Reef& reef, const Creature& it) {
  return is_in_water(reef, it.at) && is_in_water(reef, it.post) && is_in_water(reef, it.other_post) &&
         is_in(it.velocity, 1_fx) && is_wait(it.timer) && is_wait(it.rest) && it.eggs >= 0 &&
         it.eggs <= (it.kind == Kind::turtle ? most_on_a_turtle : 0);
}

}  // namespace

void Rules::validate(const Config& config, const State& state) {
  const Fish& fish = state.fish;
  require(is_in_water(config.reef, fish.at) && is_in(fish.velocity, 1_fx) && fish.hp >= 0 && fish.hp <= full_health &&
              is_wait(fish.stun) && is_wait(fish.ink) && is_wait(state.flash),
          "the fish is out of range");
  require(state.ticks >= 0 && state.ticks <= INT32_MAX / 2, "the clock is out of range");
  require(state.creatures.size() + state.due.size() <= most_creatures, "the maze holds too many creatures");
  int32_t id = 0;
  for (const Creature& creature : state.creatures) {
    require(creature.id == id++ && is_sound(config.reef, creature), "a creature is out of range");
  }
  for (const Tile egg : state.eggs) require(is_open(config.reef.walls, egg), "an egg is in a wall");
  require(state.collected >= 0 && state.collected == config.tuning.reef.eggs - eggs_left(state),
          "the eggs do not add up");
}

}  // namespace clew::deep
