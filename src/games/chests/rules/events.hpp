// What can happen in Once Only.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "core/fields.hpp"
#include "core/ticks.hpp"
#include "games/chests/rules/riddles/events.hpp"
#include "games/chests/rules/turns/events.hpp"

namespace clew::chests {

struct ChestOpened {
  static constexpr std::string_view name = "chest_opened";
  int32_t x, y;
  /// Its id until now.
  int32_t was;
  CLEW_FIELDS(x, y, was)
};

struct ExitLocked {
  static constexpr std::string_view name = "exit_locked";
  CLEW_FIELDS()
};

struct LevelWon {
  static constexpr std::string_view name = "level_won";
  static constexpr bool milestone = true;
  int32_t level;
  Ticks ticks, par;
  int32_t points;
  int32_t opened, unopened;
  bool under_par;
  CLEW_FIELDS(level, ticks, par, points, opened, unopened, under_par)
};

using Event = std::variant<ChestOpened, ExitLocked, LevelWon, ClueRead, OilFound, GoldFound, HoardDoubled, PrizeFound,
                           TreasureBanked, Chalked, Knocked, BellTolled, WardenMet, ToolBought, ToolSpent, sim::Offered,
                           sim::Picked, HandedOver, TurnBegan, TurnLost, PointsScored, RoundWon>;
using Events = std::vector<Event>;

}  // namespace clew::chests
