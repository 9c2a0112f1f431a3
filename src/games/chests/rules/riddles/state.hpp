// What a run of Riddles has besides the default mode's state.
#pragma once

#include "core/ticks.hpp"
#include "games/chests/rules/riddles/clues.hpp"
#include "sim/met.hpp"
#include "sim/offer.hpp"

namespace clew::chests {

/// The rule that each depth changes, from the top down.
CLEW_ENUM(Hazard, walls, warden, flood, ice, liar)
/// What a full hoard turns up on each level.
CLEW_ENUM(Prize, goblet, candlestick, ring, mask, scarab, urn, pearl, trident, fish, diadem, horn, hourglass, ruby,
          hammer, crown)
/// From `thread` on they are tools, which are kept.
CLEW_ENUM(Ware, save, oil, chalk, thread, compass, knocker, lens, hood, flask, gauntlet, boots, wax, shell, sack, seal,
          crowbar, ladle)
CLEW_ENUM(Loot, nothing, oil, gold)
CLEW_ENUM(Fate, dark, goal)

constexpr bool is_tool(Ware ware) { return ware >= Ware::thread; }

constexpr Prize prize_of(int32_t level) { return every<Prize>[static_cast<size_t>(level - 1) % every<Prize>.size()]; }

/// Oil is counted in hundredths of what a tick burns.
constexpr int32_t oil_a_tick = 100;
constexpr int32_t oil_a_second = oil_a_tick * ticks_per_second;

/// What a chest without the key holds.
struct Contents {
  Clue clue;
  Loot loot = Loot::nothing;
  CLEW_FIELDS(clue, loot)
  bool operator==(const Contents&) const = default;
};

struct ShiftingWall {
  Tile at;
  /// Whether it stands after an odd number of tolls, or an even one.
  bool odd = false;
  CLEW_FIELDS(at, odd)
  bool operator==(const ShiftingWall&) const = default;
};

/// All that a level has besides its ids. Play never changes it.
struct Puzzle {
  std::vector<Contents> chests;
  /// What the shell says.
  std::optional<Clue> whisper;
  std::vector<ShiftingWall> walls;
  /// The warden's, block by block. The last is beside the first.
  maze::Path round;
  CLEW_FIELDS(chests, whisper, walls, round)
  bool operator==(const Puzzle&) const = default;
};

struct ChalkMark {
  Point at;
  Angle heading;
  /// By the level's stopwatch.
  Ticks made = 0;
  CLEW_FIELDS(at, heading, made)
};

/// What starts afresh with each level.
struct Search {
  std::vector<Clue> clues;
  /// Chests opened before the key's.
  int32_t wrong = 0;
  /// The key's treasure, which is doubled, and loose gold, which is not. The exit makes both safe.
  int32_t hoard = 0, coins = 0;
  int32_t doublings = 0;
  std::vector<ChalkMark> marks;
  /// The shifting walls that are up.
  std::vector<Tile> standing;
  /// The last tick's move, which ice keeps.
  Point drift;
  /// Until the warden takes notice again.
  Ticks pardon = 0;
  /// What the knocker found, once it has been used.
  std::optional<Id> knock;
  CLEW_FIELDS(clues, wrong, hoard, coins, doublings, marks, standing, drift, pardon, knock)
};

template <class T>
void add_once(std::vector<T>& list, const T& item) {
  if (std::ranges::find(list, item) == list.end()) list.push_back(item);
}

struct Riddles {
  Puzzle puzzle;
  Search search;
  int32_t oil = 0, purse = 0, chalk = 0;
  std::vector<Ware> tools;
  sim::Offer offer;
  sim::Buttons held;
  sim::Met met;
  /// How the run ended, unless by a bite.
  std::optional<Fate> fate;
  CLEW_FIELDS(puzzle, search, oil, purse, chalk, tools, offer, held, met, fate)

  bool has(Ware tool) const { return std::ranges::find(tools, tool) != tools.end(); }
};

}  // namespace clew::chests
