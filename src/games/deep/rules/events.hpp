// What can happen in Lantern Deep.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "games/deep/rules/difficulty.hpp"
#include "games/deep/rules/homecoming/events.hpp"
#include "games/deep/rules/hunt/events.hpp"

namespace clew::deep {

struct EggCollected {
  static constexpr std::string_view name = "egg_collected";
  int32_t eggs;
  Fixed x, y;
  bool from_turtle;
  Fixed sight, enemy_light, enemy_speed;
  int32_t enemy_count;
  std::string angler_colour;
  CLEW_FIELDS(eggs, x, y, from_turtle, sight, enemy_light, enemy_speed, enemy_count, angler_colour)
};

struct MedalEarned {
  static constexpr std::string_view name = "medal_earned";
  static constexpr bool milestone = true;
  Medal medal;
  CLEW_FIELDS(medal)
};

struct Hurt {
  static constexpr std::string_view name = "hurt";
  Kind source;
  int32_t id;
  int32_t damage;
  int32_t hp;
  CLEW_FIELDS(source, id, damage, hp)
};

struct Stunned {
  static constexpr std::string_view name = "stunned";
  CLEW_FIELDS()
};

struct Inked {
  static constexpr std::string_view name = "inked";
  CLEW_FIELDS()
};

struct Healed {
  static constexpr std::string_view name = "healed";
  int32_t hp;
  CLEW_FIELDS(hp)
};

struct WindUp {
  static constexpr std::string_view name = "wind_up";
  int32_t id;
  Kind kind;
  CLEW_FIELDS(id, kind)
};

struct Dash {
  static constexpr std::string_view name = "dash";
  int32_t id;
  Kind kind;
  CLEW_FIELDS(id, kind)
};

using Event = std::variant<EggCollected, MedalEarned, Hurt, Stunned, Inked, Healed, WindUp, Dash, EggsHatched,
                           EggsScattered, QuotaMet, TideTurned, ReefEntered, Darted, Snapped, Noticed, Eluded, Foiled,
                           sim::Offered, sim::Picked, HalfBegan, HalfEnded, Bitten, Flared>;
using Events = std::vector<Event>;

}  // namespace clew::deep
