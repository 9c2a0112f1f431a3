// Everything that changes in a run of Once Only, and what it starts from.
#pragma once

#include "core/random.hpp"
#include "core/ticks.hpp"
#include "games/chests/rules/ids.hpp"
#include "games/chests/rules/riddles/state.hpp"
#include "games/chests/rules/tuning.hpp"
#include "games/chests/rules/turns/state.hpp"

namespace clew::chests {

constexpr Fixed player_radius = 0.28_fx;
constexpr Angle steepest_look = Angle::degrees(60);
/// A little downwards, so that a chest at one's feet shows without a mouse.
constexpr Angle resting_look = Angle::degrees(-6);
/// The highest that can be asked for or loaded. No replay is long enough to reach it.
constexpr int32_t highest_level = 500'000;

struct Player {
  Point at;
  Angle heading;
  /// Upwards. It moves the picture and nothing else.
  Angle pitch = resting_look;
  CLEW_FIELDS(at, heading, pitch)
};

/// A chest that has not yet shut again.
struct Lid {
  Tile at;
  Id was = Id::chest;
  Ticks left = 0;
  CLEW_FIELDS(at, was, left)
};

struct State {
  int32_t level = 1;
  Ids ids;
  Player player;
  std::vector<Lid> lids;
  /// This level's stopwatch.
  Ticks clock = 0;
  /// How long the key has been held.
  Ticks carried = 0;
  int32_t score = 0;
  bool action_held = false;
  /// The chest that was opened twice.
  std::optional<Tile> fatal;
  OfMode<Riddles> riddles;
  /// Whether the exit has been reached, where a drawn level is the only one.
  OfMode<bool> escaped;
  OfMode<Turns> turns;
  CLEW_FIELDS(level, ids, player, lids, clock, carried, score, action_held, fatal, riddles, escaped, turns)
};

/// A trial's one level, as its maker drew it.
struct Drawn {
  Ids ids;
  std::vector<Tile> landmarks;
  /// The rest is for Riddles.
  std::vector<Tile> oil, gold;
  std::optional<Tile> liar;
  std::vector<ShiftingWall> walls;
  maze::Path round;
  std::vector<Hazard> hazards;
};

struct Config {
  Tuning tuning;
  Seed seed = 0;
  /// A player's own maze, which stands for the first level.
  std::optional<maze::Layout> own;
  std::optional<Drawn> drawn;
  /// The tools that a trial starts with.
  std::vector<Ware> kit;
};

inline bool has_key(const State& state) { return count_of(state.ids, Id::key) == 0; }
/// An assist, and a tool of Riddles: once the key has been carried for a while, a thread shows the way to the exit.
inline bool thread_shows(const Config& config, const State& state) {
  const bool has_thread = config.tuning.player.thread || (state.riddles && state.riddles->has(Ware::thread));
  return has_thread && state.carried > config.tuning.player.thread_ticks;
}
/// In Turn About, the end of a turn that has opened a chest. No more will open, and the time is for leading astray.
inline bool is_getaway(const Config& config, const State& state) {
  return state.turns && state.turns->phase == Phase::playing && state.turns->has_opened &&
         state.turns->left < config.tuning.turns->getaway_ticks;
}
inline bool has_met(const State& state, Fate fate) { return state.riddles && state.riddles->fate == fate; }
inline bool has_won(const State& state) { return has_met(state, Fate::goal) || state.escaped.value_or(false); }
inline int32_t levels_won(const Config& config, const State& state) {
  return state.level - config.tuning.levels.first + (has_won(state) ? 1 : 0);
}

}  // namespace clew::chests
