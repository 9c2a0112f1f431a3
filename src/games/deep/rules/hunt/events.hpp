// What can happen only in The Hunt.
#pragma once

#include "games/deep/rules/state.hpp"

namespace clew::deep {

struct HalfBegan {
  static constexpr std::string_view name = "half_began";
  int32_t half;
  sim::Seat fish;
  CLEW_FIELDS(half, fish)
};

struct HalfEnded {
  static constexpr std::string_view name = "half_ended";
  static constexpr bool milestone = true;
  int32_t half;
  sim::Seat fish;
  int32_t eggs;
  CLEW_FIELDS(half, fish, eggs)
};

struct Bitten {
  static constexpr std::string_view name = "bitten";
  int32_t damage, hp, swallowed;
  bool ambush;
  CLEW_FIELDS(damage, hp, swallowed, ambush)
};

struct Flared {
  static constexpr std::string_view name = "flared";
  bool dazzled;
  CLEW_FIELDS(dazzled)
};

}  // namespace clew::deep
