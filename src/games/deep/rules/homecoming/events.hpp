// What can happen only in Homecoming.
#pragma once

#include "games/deep/rules/state.hpp"

namespace clew::deep {

struct EggsHatched {
  static constexpr std::string_view name = "eggs_hatched";
  int32_t eggs, points, score;
  CLEW_FIELDS(eggs, points, score)
};

struct EggsScattered {
  static constexpr std::string_view name = "eggs_scattered";
  int32_t eggs;
  CLEW_FIELDS(eggs)
};

struct QuotaMet {
  static constexpr std::string_view name = "quota_met";
  static constexpr bool milestone = true;
  int32_t level;
  CLEW_FIELDS(level)
};

struct TideTurned {
  static constexpr std::string_view name = "tide_turned";
  int32_t eggs_lost;
  CLEW_FIELDS(eggs_lost)
};

struct ReefEntered {
  static constexpr std::string_view name = "reef_entered";
  ReefKind reef;
  CLEW_FIELDS(reef)
};

struct Darted {
  static constexpr std::string_view name = "darted";
  CLEW_FIELDS()
};

/// A shrimp has given the fish away.
struct Snapped {
  static constexpr std::string_view name = "snapped";
  int32_t id;
  CLEW_FIELDS(id)
};

struct Noticed {
  static constexpr std::string_view name = "noticed";
  int32_t id;
  Kind kind;
  CLEW_FIELDS(id, kind)
};

/// A hunter has given up its search.
struct Eluded {
  static constexpr std::string_view name = "eluded";
  int32_t id;
  Kind kind;
  CLEW_FIELDS(id, kind)
};

CLEW_ENUM(Foil, eel, ink, vent, turtle, guard)

/// Something other than the fish has stopped an enemy.
struct Foiled {
  static constexpr std::string_view name = "foiled";
  int32_t id;
  Foil by;
  CLEW_FIELDS(id, by)
};

}  // namespace clew::deep
