// Everything that changes in a run of Lantern Deep, and what it starts from.
#pragma once

#include <optional>
#include <vector>

#include "core/random.hpp"
#include "core/ticks.hpp"
#include "games/deep/rules/reef.hpp"
#include "games/deep/rules/tuning.hpp"

namespace clew::deep {

constexpr int32_t full_health = 100;
constexpr Fixed fish_radius = 0.15_fx;
/// How near the fish must come to an egg, a turtle or home.
constexpr Fixed touch_reach = 0.5_fx;
constexpr Fixed home_reach = 0.8_fx;

CLEW_ENUM(Kind, angler, eel, jellyfish_blue, jellyfish_green, octopus, turtle)
CLEW_ENUM(Action, swimming, lurking, winding_up, dashing, stunned)

constexpr int32_t damage_of(Kind kind) { return std::array{20, 5, 10, 10, 15, 0}[index_of(kind)]; }
constexpr Fixed radius_of(Kind kind) {
  return std::array{0.32_fx, 0.14_fx, 0.15_fx, 0.15_fx, 0.19_fx, 0.3_fx}[index_of(kind)];
}

struct Creature {
  int32_t id = 0;
  Kind kind = Kind::angler;
  Point at;
  /// In blocks a tick. While it winds up, where it will dash.
  Point velocity;
  Action action = Action::swimming;
  /// Until the action, or this stretch of swimming, ends.
  Ticks timer = 0;
  /// Until it can dash or lie in wait again.
  Ticks rest = 0;
  /// An eel's den. A green jellyfish swims to `post`, then swaps it with `other_post`.
  Point post;
  Point other_post;
  /// On a turtle's back.
  int32_t eggs = 0;
  CLEW_FIELDS(id, kind, at, velocity, action, timer, rest, post, other_post, eggs)

  void begin(Action next, Ticks ticks, Point move = {}) {
    action = next;
    timer = ticks;
    velocity = move;
  }
};

struct Fish {
  Point at;
  /// In blocks a tick, without the current.
  Point velocity;
  int32_t hp = full_health;
  Ticks stun = 0;
  Ticks ink = 0;
  CLEW_FIELDS(at, velocity, hp, stun, ink)
};

struct State {
  Fish fish;
  /// Those that still lie free.
  std::vector<Tile> eggs;
  std::vector<Creature> creatures;
  int32_t collected = 0;
  /// Enemies that have yet to find a place out of sight.
  std::vector<Kind> due;
  /// How much longer an eel's hit lights the maze.
  Ticks flash = 0;
  bool healed = false;
  bool stayed_home = false;
  std::optional<Kind> last_hit_by;
  Ticks ticks = 0;
  Random random;
  CLEW_FIELDS(fish, eggs, creatures, collected, due, flash, healed, stayed_home, last_hit_by, ticks, random)
};

struct Config {
  Tuning tuning;
  Reef reef;
  State start;
};

inline int32_t eggs_left(const State& state) {
  auto left = static_cast<int32_t>(state.eggs.size());
  for (const Creature& creature : state.creatures) left += creature.eggs;
  return left;
}

}  // namespace clew::deep
