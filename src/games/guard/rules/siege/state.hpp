// What Siege adds to a run: the maze as the player has rebuilt it, the processions, the routs and the gifts.
#pragma once

#include <string>
#include <vector>

#include "core/ticks.hpp"
#include "games/guard/rules/labyrinth.hpp"
#include "sim/met.hpp"
#include "sim/offer.hpp"

namespace clew::guard::siege {

/// From Orpheus on they are the famous suitors.
CLEW_ENUM(Leader, poet, runner, wrestler, mourner, surveyor, drummer, weaver, shrub, orpheus, narcissus, heracles,
          midas, theseus)
CLEW_ENUM(Gift, echo, conch, geese, bellows, horns, gossip, wax, basket, bookmark, thistles, mask, bell, trowel, frogs,
          wine, trumpet, whistle, encore)
CLEW_ENUM(Feat, rout, stampede, exodus, silence, whisker, full_house, long_way, one_door, hush, mime, last_page)
CLEW_ENUM(Phase, day, plan, gift)

constexpr bool is_famous(Leader leader) { return leader >= Leader::orpheus; }

struct Procession {
  Leader leader = Leader::poet;
  int32_t gate = 0;
  /// The leader included.
  int32_t size = 0;
  Ticks due = 0;
  int32_t entered = 0;
  /// It keeps its habits until its leader is scared.
  bool led = true;
  /// It takes the second shortest of its gate's routes.
  bool strays = false;
  CLEW_FIELDS(leader, gate, size, due, entered, led, strays)
};

/// An admirer's part in his procession.
struct March {
  int32_t procession = 0;
  bool leads = false;
  /// How many more roars he will stand.
  int32_t nerve = 0;
  /// The rout that he flees in.
  int32_t rout = 0;
  bool tipsy = false;
  CLEW_FIELDS(procession, leads, nerve, rout, tipsy)
};

struct Rout {
  int32_t size = 0;
  /// Otherwise a gift began it.
  bool roared = false;
  CLEW_FIELDS(size, roared)
};

struct Siege {
  Labyrinth maze;
  std::vector<Tile> pits;
  std::vector<Tile> vines;
  Phase phase = Phase::day;
  /// The blocks that have been changed since dusk.
  std::vector<Tile> tonight;
  sim::Offer offer;
  std::vector<Gift> gifts;

  /// Today's, or by night tomorrow's.
  std::vector<Procession> processions;
  /// Today's, and which of them is the last roar's.
  std::vector<Rout> routs;
  int32_t roar_rout = 0;
  Ticks encore_left = 0;
  Ticks geese_rest = 0;
  /// The roar that is sounding began on full lungs.
  bool full_roar = false;

  int32_t roars = 0;
  /// By roars, and the panic that they began.
  int32_t scared = 0;
  int32_t best_rout = 0;
  int32_t most_kneeling = 0;
  sim::Met met;
  CLEW_FIELDS(maze, pits, vines, phase, tonight, offer, gifts, processions, routs, roar_rout, encore_left, geese_rest,
              full_roar, roars, scared, best_rout, most_kneeling, met)

  bool has(Gift gift) const { return std::ranges::count(gifts, gift) > 0; }
  /// Whose habits an admirer has. Without its leader a procession is as plain as a poet's.
  Leader habit_of(const March& march) const {
    const Procession& procession = processions[march.procession];
    return procession.led ? procession.leader : Leader::poet;
  }
  bool is(const March& march, Leader leader) const {
    return march.leads && processions[march.procession].leader == leader;
  }
};

}  // namespace clew::guard::siege
