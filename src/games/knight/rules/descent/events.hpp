// What can happen only in Descent.
#pragma once

#include <string_view>

#include "games/knight/rules/descent/state.hpp"

namespace clew::knight::descent {

/// What felled an enemy. `blows` is two or more plain ones, and `swat` is one. The rest, from `riposte`, are tricks.
CLEW_ENUM(Cause, blows, swat, riposte, pit, water, thorns, burst, ball, slam, barbs)

struct Swung {
  static constexpr std::string_view name = "swung";
  /// A bash, and not the sword.
  bool shield;
  CLEW_FIELDS(shield)
};

/// The sword met armour.
struct Glanced {
  static constexpr std::string_view name = "glanced";
  int32_t id;
  CLEW_FIELDS(id)
};

struct Parried {
  static constexpr std::string_view name = "parried";
  /// Nobody's, for a ball.
  std::optional<int32_t> id;
  CLEW_FIELDS(id)
};

/// Follows each defeat, with what it earned.
struct Linked {
  static constexpr std::string_view name = "linked";
  Cause cause;
  int32_t links;
  Ticks ticks;
  int32_t points;
  int32_t x, y;
  CLEW_FIELDS(cause, links, ticks, points, x, y)
};

struct ChainEnded {
  static constexpr std::string_view name = "chain_ended";
  int32_t links;
  bool broken;
  CLEW_FIELDS(links, broken)
};

struct FuseLit {
  static constexpr std::string_view name = "fuse_lit";
  int32_t x, y;
  CLEW_FIELDS(x, y)
};

struct Burst {
  static constexpr std::string_view name = "burst";
  int32_t x, y;
  CLEW_FIELDS(x, y)
};

/// A cracked wall or a web is gone.
struct Cleared {
  static constexpr std::string_view name = "cleared";
  Ground ground;
  int32_t x, y;
  CLEW_FIELDS(ground, x, y)
};

struct Webbed {
  static constexpr std::string_view name = "webbed";
  CLEW_FIELDS()
};

/// A wind-up has ended in a dart, a web, a burst or a hatching.
struct Unleashed {
  static constexpr std::string_view name = "unleashed";
  int32_t id;
  Move move;
  CLEW_FIELDS(id, move)
};

struct Enraged {
  static constexpr std::string_view name = "enraged";
  int32_t id;
  int32_t phase;
  CLEW_FIELDS(id, phase)
};

struct Moulted {
  static constexpr std::string_view name = "moulted";
  CLEW_FIELDS()
};

struct FeatDone {
  static constexpr std::string_view name = "feat";
  Feat feat;
  CLEW_FIELDS(feat)
};

}  // namespace clew::knight::descent
