// What can happen only in Riddles.
#pragma once

#include "games/chests/rules/riddles/state.hpp"

namespace clew::chests {

struct ClueRead {
  static constexpr std::string_view name = "clue_read";
  Clue clue;
  CLEW_FIELDS(clue)
};

struct OilFound {
  static constexpr std::string_view name = "oil_found";
  int32_t seconds;
  CLEW_FIELDS(seconds)
};

struct GoldFound {
  static constexpr std::string_view name = "gold_found";
  int32_t gold;
  CLEW_FIELDS(gold)
};

struct HoardDoubled {
  static constexpr std::string_view name = "hoard_doubled";
  int32_t hoard, doublings;
  CLEW_FIELDS(hoard, doublings)
};

struct PrizeFound {
  static constexpr std::string_view name = "prize_found";
  Prize prize;
  CLEW_FIELDS(prize)
};

/// Just before `level_won`.
struct TreasureBanked {
  static constexpr std::string_view name = "treasure_banked";
  int32_t gold, doublings;
  /// Chests opened before the key's.
  int32_t wrong;
  /// Whether the torch was all but out, and whether a lie was read and cost no more than two other wrong chests.
  bool last_drop, saw_through_lie;
  CLEW_FIELDS(gold, doublings, wrong, last_drop, saw_through_lie)
};

struct Chalked {
  static constexpr std::string_view name = "chalked";
  int32_t left;
  CLEW_FIELDS(left)
};

struct Knocked {
  static constexpr std::string_view name = "knocked";
  int32_t x, y;
  /// The chest's id.
  int32_t was;
  CLEW_FIELDS(x, y, was)
};

struct BellTolled {
  static constexpr std::string_view name = "bell_tolled";
  CLEW_FIELDS()
};

struct WardenMet {
  static constexpr std::string_view name = "warden_met";
  /// Of oil. Below zero it was taken.
  int32_t seconds;
  CLEW_FIELDS(seconds)
};

struct ToolBought {
  static constexpr std::string_view name = "tool_bought";
  Ware tool;
  CLEW_FIELDS(tool)
};

/// The flask or the gauntlet.
struct ToolSpent {
  static constexpr std::string_view name = "tool_spent";
  Ware tool;
  CLEW_FIELDS(tool)
};

}  // namespace clew::chests
