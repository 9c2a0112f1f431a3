// Everything that changes in a run of Lantern Deep, and what it starts from.
#pragma once

#include <optional>
#include <vector>

#include "core/random.hpp"
#include "core/ticks.hpp"
#include "games/deep/rules/homecoming/state.hpp"
#include "games/deep/rules/hunt/state.hpp"
#include "games/deep/rules/reef.hpp"
#include "games/deep/rules/tuning.hpp"

namespace clew::deep {

constexpr int32_t full_health = 100;
constexpr Fixed fish_radius = 0.15_fx;
/// How near the fish must come to an egg, a turtle or home.
constexpr Fixed touch_reach = 0.5_fx;
constexpr Fixed home_reach = 0.8_fx;

/// Those after the turtle are only in Homecoming.
CLEW_ENUM(Kind, angler, eel, jellyfish_blue, jellyfish_green, octopus, turtle, barracuda, shrimp, shark, vent)
CLEW_ENUM(Action, swimming, lurking, winding_up, dashing, stunned)

constexpr int32_t damage_of(Kind kind) { return std::array{20, 5, 10, 10, 15, 0, 15, 0, 25, 10}[index_of(kind)]; }
constexpr Fixed radius_of(Kind kind) {
  return std::array{
      0.32_fx, 0.14_fx, 0.15_fx, 0.15_fx, 0.19_fx, 0.3_fx, 0.18_fx, 0.15_fx, 0.28_fx, 0.4_fx}[index_of(kind)];
}
constexpr bool is_hunter(Kind kind) { return kind == Kind::angler || kind == Kind::barracuda || kind == Kind::shark; }
constexpr bool is_rooted(Kind kind) { return kind == Kind::shrimp || kind == Kind::vent; }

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
  /// Each hunter has one in Homecoming.
  OfMode<Mind> mind;
  CLEW_FIELDS(id, kind, at, velocity, action, timer, rest, post, other_post, eggs, mind)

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
  /// The eggs that follow the fish.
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
  OfMode<Homecoming> homecoming;
  OfMode<Hunt> hunt;
  CLEW_FIELDS(fish, eggs, creatures, collected, due, flash, healed, stayed_home, last_hit_by, ticks, random, homecoming,
              hunt)
};

struct Config {
  Tuning tuning;
  Reef reef;
  State start;
  Seed seed = 0;
  /// A trial is one reef, has medals of its own, and does not end by staying home.
  bool trial = false;
  /// Homecoming's second and third, each in the same form as the first.
  std::vector<Config> later_reefs;
};

constexpr int32_t level_of(ReefKind reef) { return static_cast<int32_t>(index_of(reef)) + 1; }

// NOLINTBEGIN(bugprone-return-const-ref-from-parameter): a Config lasts as long as its run.
inline const Config& reef_of_level(const Config& whole, int32_t level) {
  return level == 1 ? whole : whole.later_reefs.at(level - 2);
}

inline const Config& current_reef(const Config& whole, const State& state) {
  return state.homecoming ? reef_of_level(whole, level_of(state.homecoming->reef)) : whole;
}
// NOLINTEND(bugprone-return-const-ref-from-parameter)

inline bool is_last_reef(const Config& config, const Homecoming& run) {
  return config.trial || run.reef == every<ReefKind>.back();
}

inline bool is_hunting(const Creature& creature) {
  return creature.mind && creature.mind->awareness == Awareness::hunting;
}

inline int32_t eggs_left(const State& state) {
  auto left = static_cast<int32_t>(state.eggs.size());
  for (const Creature& creature : state.creatures) left += creature.eggs;
  return left;
}

}  // namespace clew::deep
