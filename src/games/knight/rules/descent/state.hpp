// What Descent adds to a run, a floor and an enemy.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "games/knight/rules/body.hpp"
#include "sim/met.hpp"
#include "sim/offer.hpp"

namespace clew::knight {

/// A cracked wall is a wall too, until it is broken.
CLEW_ENUM(Ground, plain, web, pit, water, thorns, puffball, cracked_wall)

constexpr bool is_firm(Ground ground) { return ground == Ground::plain || ground == Ground::web; }

}  // namespace clew::knight

namespace clew::knight::descent {

constexpr int32_t goal_floor = 15;
constexpr int32_t floors_per_queen = 5;
/// No clock lasts so long, unless its tuning is changed.
constexpr int32_t deepest_floor = 99;

constexpr bool has_queen(int32_t level) { return level % floors_per_queen == 0; }

/// Those from `fury` on are royal: they are offered after a queen, and only then.
CLEW_ENUM(Charm, long_thorn, bash, dash, prism, scythe, mallet, anvil, barbs, taproot, nutcracker, veil, stilts, ember,
          silk, vane, fury, moult, bell, nectar, spores)

CLEW_ENUM(Feat, chain_15, chain_30, chain_60, three_at_once, five_at_once, clean_floor, last_gasp, untouched_queen,
          last_heart, floor_20)

/// What an enemy winds up for.
CLEW_ENUM(Move, bite, ball, dart, web, burst, hatch)

struct Traits {
  int32_t toughness = 1;
  Move move = Move::bite;
  /// A nurse's eggs so far, or a queen's attacks.
  int32_t moves = 0;
  /// The last that a queen has entered.
  int32_t phase = 1;
  CLEW_FIELDS(toughness, move, moves, phase)
};

/// A puffball or a fallen bombardier that is about to burst.
struct Fuse {
  Body body;
  Timer timer;
  bool is_bombardier = false;
  CLEW_FIELDS(body, timer, is_bombardier)
};

struct Run {
  int32_t links = 0;
  Ticks chain_left = 0;
  /// A blow is parried while the first runs, and the shield must stay down for the second before it can parry again.
  Ticks parry_left = 0;
  Ticks parry_rest = 0;
  /// In a web, with no shield.
  Ticks stuck = 0;
  /// The last tile that he came to rest on.
  Tile stood;
  bool hurt_on_floor = false;
  int32_t next_id = 0;
  std::vector<Fuse> fuses;
  std::vector<Ball> returned;
  /// The oldest first.
  std::vector<Charm> charms;
  sim::Offer offer;
  /// The notebook's ids.
  sim::Met met;
  int32_t best_chain = 0, kills = 0, plain_kills = 0, parries = 0;
  CLEW_FIELDS(links, chain_left, parry_left, parry_rest, stuck, stood, hurt_on_floor, next_id, fuses, returned, charms,
              offer, met, best_chain, kills, plain_kills, parries)

  bool wears(Charm charm) const { return std::ranges::find(charms, charm) != charms.end(); }
};

}  // namespace clew::knight::descent
