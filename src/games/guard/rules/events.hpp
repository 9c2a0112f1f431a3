// What can happen in Ariadne's Keeper.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "games/guard/rules/state.hpp"

namespace clew::guard {

struct AdmirerEntered {
  static constexpr std::string_view name = "admirer_entered";
  int32_t id;
  Kind kind;
  int32_t gate;
  std::optional<int32_t> route;
  int32_t look;
  CLEW_FIELDS(id, kind, gate, route, look)
};

struct Knelt {
  static constexpr std::string_view name = "knelt";
  int32_t id;
  int32_t spot;
  CLEW_FIELDS(id, spot)
};

struct Roared {
  static constexpr std::string_view name = "roar";
  CLEW_FIELDS()
};

/// He tried to roar, and could not.
struct OutOfBreath {
  static constexpr std::string_view name = "out_of_breath";
  CLEW_FIELDS()
};

struct Scared {
  static constexpr std::string_view name = "scared";
  int32_t id;
  int32_t points;
  CLEW_FIELDS(id, points)
};

/// The strong one stood a roar.
struct Shaken {
  static constexpr std::string_view name = "shaken";
  int32_t id;
  CLEW_FIELDS(id)
};

struct Dashed {
  static constexpr std::string_view name = "dash";
  CLEW_FIELDS()
};

struct WallBroken {
  static constexpr std::string_view name = "wall_broken";
  int32_t x;
  int32_t y;
  CLEW_FIELDS(x, y)
};

/// `choice` is 0 where he keeps to his own route.
struct Rerouted {
  static constexpr std::string_view name = "rerouted";
  int32_t id;
  int32_t choice;
  CLEW_FIELDS(id, choice)
};

struct GrapeCollected {
  static constexpr std::string_view name = "grape_collected";
  int32_t x;
  int32_t y;
  CLEW_FIELDS(x, y)
};

struct FigCollected {
  static constexpr std::string_view name = "fig_collected";
  int32_t x;
  int32_t y;
  CLEW_FIELDS(x, y)
};

struct WaterDrawn {
  static constexpr std::string_view name = "water_drawn";
  int32_t x;
  int32_t y;
  CLEW_FIELDS(x, y)
};

struct TrapSet {
  static constexpr std::string_view name = "trap_set";
  Side by;
  int32_t x;
  int32_t y;
  CLEW_FIELDS(by, x, y)
};

struct Trapped {
  static constexpr std::string_view name = "trapped";
  Side who;
  Side by;
  int32_t x;
  int32_t y;
  CLEW_FIELDS(who, by, x, y)
};

struct PassageFound {
  static constexpr std::string_view name = "passage_found";
  int32_t x;
  int32_t y;
  CLEW_FIELDS(x, y)
};

struct PassageUsed {
  static constexpr std::string_view name = "passage_used";
  Side who;
  int32_t x;
  int32_t y;
  CLEW_FIELDS(who, x, y)
};

/// Every dawn but the first, and a retry.
struct DayBegan {
  static constexpr std::string_view name = "day_began";
  int32_t level;
  CLEW_FIELDS(level)
};

struct LevelWon {
  static constexpr std::string_view name = "level_won";
  static constexpr bool milestone = true;
  int32_t level;
  CLEW_FIELDS(level)
};

struct Rehearsed {
  static constexpr std::string_view name = "rehearsed";
  int32_t id;
  int32_t verse;
  CLEW_FIELDS(id, verse)
};

struct ProcessionEntered {
  static constexpr std::string_view name = "procession_entered";
  siege::Leader leader;
  int32_t gate;
  int32_t size;
  CLEW_FIELDS(leader, gate, size)
};

/// With the admirer `id`, a rout has reached its next multiplier.
struct RoutGrew {
  static constexpr std::string_view name = "rout_grew";
  int32_t id;
  int32_t size;
  int32_t multiplier;
  CLEW_FIELDS(id, size, multiplier)
};

struct GiftActed {
  static constexpr std::string_view name = "gift_acted";
  siege::Gift gift;
  int32_t x;
  int32_t y;
  CLEW_FIELDS(gift, x, y)
};

struct FeatDone {
  static constexpr std::string_view name = "feat";
  siege::Feat feat;
  CLEW_FIELDS(feat)
};

/// One of the night's jobs.
struct Worked {
  static constexpr std::string_view name = "worked";
  std::string job;
  int32_t x;
  int32_t y;
  CLEW_FIELDS(job, x, y)
};

/// Phaedra's.
struct Called {
  static constexpr std::string_view name = "call";
  CLEW_FIELDS()
};

struct Skipped {
  static constexpr std::string_view name = "skip";
  CLEW_FIELDS()
};

/// She went into a cracked wall.
struct Slipped {
  static constexpr std::string_view name = "slipped";
  int32_t x;
  int32_t y;
  CLEW_FIELDS(x, y)
};

/// She stepped in a snare.
struct Snared {
  static constexpr std::string_view name = "snared";
  int32_t x;
  int32_t y;
  CLEW_FIELDS(x, y)
};

/// He took her for Ariadne.
struct Fooled {
  static constexpr std::string_view name = "fooled";
  int32_t id;
  CLEW_FIELDS(id)
};

/// He stopped following her.
struct Undeceived {
  static constexpr std::string_view name = "undeceived";
  int32_t id;
  bool for_good;
  CLEW_FIELDS(id, for_good)
};

/// `ticks` is the food that Ariadne had room for.
struct GrapesServed {
  static constexpr std::string_view name = "grapes_served";
  int32_t bunches;
  Ticks ticks;
  CLEW_FIELDS(bunches, ticks)
};

using Event =
    std::variant<AdmirerEntered, Knelt, Roared, OutOfBreath, Scared, Shaken, Dashed, WallBroken, Rerouted,
                 GrapeCollected, FigCollected, WaterDrawn, TrapSet, Trapped, PassageFound, PassageUsed, DayBegan,
                 LevelWon, Rehearsed, ProcessionEntered, RoutGrew, GiftActed, FeatDone, Worked, sim::Offered,
                 sim::Picked, Called, Skipped, Slipped, Snared, Fooled, Undeceived, GrapesServed>;
using Events = std::vector<Event>;

/// What the rules have to hand during one tick of a day.
struct Turn {
  const Config& config;
  const Tuning& tuning;
  const Labyrinth& maze;
  int32_t level;
  Day& day;
  Events& events;
  /// Each is null in the other modes.
  siege::Siege* siege;
  sisters::Sisters* sisters;

  bool has(siege::Gift gift) const { return siege != nullptr && siege->has(gift); }
};

inline Turn turn_of(const Config& config, State& state, Events& events) {
  return {config,
          config.tuning,
          maze_of(config, state),
          state.level,
          state.day,
          events,
          state.siege ? &*state.siege : nullptr,
          state.sisters ? &*state.sisters : nullptr};
}

}  // namespace clew::guard
