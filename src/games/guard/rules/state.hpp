// Everything that changes in a run of Ariadne's Keeper, and the Config that does not.
#pragma once

#include <optional>
#include <vector>

#include "core/random.hpp"
#include "core/revisions.hpp"
#include "core/ticks.hpp"
#include "games/guard/rules/calendar.hpp"
#include "games/guard/rules/labyrinth.hpp"
#include "games/guard/rules/siege/state.hpp"
#include "games/guard/rules/sisters/state.hpp"
#include "sim/input.hpp"

namespace clew::guard {

CLEW_ENUM(Mode, story, endless, hardship, siege, sisters, sisters_siege)

constexpr bool is_siege(Mode mode) { return mode == Mode::siege || mode == Mode::sisters_siege; }
constexpr bool is_for_two(Mode mode) { return mode == Mode::sisters || mode == Mode::sisters_siege; }

/// A piece that is someone. In a gate he stands for all who come by it.
template <class Who>
struct Caller {
  Who who;
  Tile tile;
};

/// What a trial lays out at dawn, and its kit.
struct Staging {
  std::vector<Caller<Kind>> admirers;
  std::vector<Caller<siege::Leader>> leaders;
  std::vector<Tile> pits, snares, vines;
  std::vector<siege::Gift> gifts;
  /// He can dig on any day.
  bool spade = false;
  /// It begins with a night's work.
  bool evening = false;
};

struct Config {
  Seed seed = 0;
  Mode mode = Mode::story;
  Tuning tuning;
  std::vector<Labyrinth> labyrinths;
  /// Admirers tie snares only on the Minotaur's trail, and not at any waypoint.
  bool snares_lie_on_his_trail = true;
  /// They step round snares unless they flee. Otherwise it is those who flee that no trap catches.
  bool admirers_avoid_own_snares = true;
  /// Admirers set out so as to reach her in parties, and rehearse on the way. Otherwise a party scatters at its gate.
  bool parties_arrive_together = true;
  /// Nobody walks past a pit while it holds someone.
  bool pits_bar_the_way = true;
  /// Once there are secret passages, grapes grow at their far ends.
  bool grapes_grow_beyond_doors = true;
  /// A trial is one day.
  std::optional<Staging> trial;

  /// As the seed makes it. The last one serves for all later days.
  const Labyrinth& maze_of(int32_t day) const { return labyrinths[std::min<size_t>(day, labyrinths.size()) - 1]; }
  /// Endless has none.
  std::optional<int32_t> last_day() const {
    if (trial) return tuning.day.first.value;
    if (mode == Mode::endless) return std::nullopt;
    return is_siege(mode) ? siege_days : story_days;
  }
  bool has_traps(int32_t day) const { return is_siege(mode) || day >= first_day_of_traps || (trial && trial->spade); }
};

constexpr int32_t look_count = 8;
constexpr int32_t verse_count = 32;
constexpr Ticks roar_grow_ticks = 20;
constexpr Ticks roar_ticks = 44;
constexpr Ticks dash_ticks = 16;
constexpr Ticks dig_ticks = 24;
constexpr Ticks passage_ticks = 60;
constexpr Ticks flee_ticks = 110;
/// The first part of fleeing, which is a jump on the spot.
constexpr Ticks fright_ticks = 22;

CLEW_ENUM(Stance, free, dashing, digging, trapped, underground)

struct Minotaur {
  Point position;
  Point facing{0_fx, 1_fx};
  Stance stance = Stance::free;
  /// What is left of any stance but `free`.
  Ticks busy = 0;
  /// One roar takes `breath_ticks` of it.
  Ticks breath = 0;
  /// What is left of the roar.
  Ticks roar = 0;
  Ticks dash_wait = 0;
  Ticks dig_wait = 0;
  /// How long he has leant on a secret door.
  Ticks leaning = 0;
  sim::Buttons held;
  /// For `action`, `alt` and `use`: how much longer a press that came too early is kept.
  std::array<Ticks, 3> kept{};
  CLEW_FIELDS(position, facing, stance, busy, breath, roar, dash_wait, dig_wait, leaning, held, kept)
};

CLEW_ENUM(Doing, walking, waiting, kneeling, reeling, snaring, trapped, underground, fleeing, gazing)

struct Admirer {
  int32_t id = 0;
  Kind kind = Kind::plain;
  int32_t look = 0;
  Doing doing = Doing::walking;
  /// What is left of anything but walking, waiting and kneeling.
  Ticks busy = 0;
  /// He is `progress` of the way from `tile` to `next`.
  Tile tile;
  Tile next;
  Fixed progress;
  /// The blocks after `next`, last first.
  Path way;
  std::optional<int32_t> spot;
  /// The broken walls at which he has already chosen.
  std::vector<Tile> gaps_met;
  /// The strong one has stood one roar.
  bool shaken = false;
  /// The roar that is sounding has reached him already.
  bool deafened = false;
  /// The fewest steps that have lain between him and Ariadne.
  int32_t closest = 0;
  /// He was fleeing when he was trapped, and will flee on.
  AddedIn<2, bool> caught_fleeing;
  OfMode<siege::March> march;
  OfMode<sisters::Lure> lure;
  CLEW_FIELDS(id, kind, look, doing, busy, tile, next, progress, way, spot, gaps_met, shaken, deafened, closest,
              caught_fleeing, march, lure)

  bool is_scared() const { return doing == Doing::fleeing || caught_fleeing.value; }
  bool follows_phaedra() const { return lure && lure->following; }
  /// He has seen through her, and will not be fooled again.
  bool knows_phaedra() const { return lure && !lure->following && lure->belief == 0; }
  Point position() const { return centre_of(tile) + centre_of(next - tile) * progress; }
  void begin(Doing what, Ticks ticks) {
    doing = what;
    busy = ticks;
  }
};

/// An admirer who is yet to come.
struct Guest {
  Ticks due = 0;
  Kind kind = Kind::plain;
  int32_t gate = 0;
  int32_t route = 0;
  CLEW_FIELDS(due, kind, gate, route)
};

CLEW_ENUM(Side, player, admirer)

/// The player's is a pit, and an admirer's a snare.
struct Trap {
  Tile tile;
  Side by = Side::player;
  /// Not until the Minotaur has stepped off it.
  bool armed = false;
  /// Above zero while it holds someone. Then it is gone.
  Ticks holding = 0;
  CLEW_FIELDS(tile, by, armed, holding)
};

/// What explorers have written on a block.
struct Chalk {
  /// A bit for each Direction that was open when one last stood here; none if none has.
  uint8_t ways = 0;
  bool blind = false;
  CLEW_FIELDS(ways, blind)

  bool walked() const { return ways != 0; }
  bool leads(Direction direction) const { return (ways >> index_of(direction) & 1) != 0; }
};

CLEW_ENUM(Need, her_food, her_water, his_food, his_water)
CLEW_ENUM_COUNTS(Need, 4);
/// Grapes are hers and figs are his.
CLEW_ENUM(Fruit, grapes, figs)
CLEW_ENUM_COUNTS(Fruit, 2);

struct Crop {
  std::vector<Tile> lying;
  Ticks ripening = 0;
  CLEW_FIELDS(lying, ripening)
};

/// The sums of one day.
struct Ledger {
  int32_t scared = 0;
  int32_t scare_points = 0;
  /// Added up over all kneelers.
  Ticks praise = 0;
  bool won = false;
  CLEW_FIELDS(scared, scare_points, praise, won)
};

/// All that starts afresh at dawn.
struct Day {
  Ticks clock = 0;
  maze::Walls walls;
  std::vector<Tile> broken;
  Minotaur minotaur;
  std::vector<Admirer> admirers;
  int32_t entered = 0;
  /// By which the latest party comes in.
  int32_t gate = 0;
  /// In hundredths of a tick.
  int32_t refusal = 0;
  /// The ticks for which each Need is still met.
  ByEnum<Need, Ticks> needs{};
  ByEnum<Fruit, Crop> crops;
  /// How long until each spring is full again.
  std::vector<Ticks> springs;
  std::vector<Trap> traps;
  /// A bit for each passage that the Minotaur has found.
  uint8_t passages_found = 0;
  maze::Grid<Chalk> chalk;
  Ledger ledger;
  Random random;
  /// The last blocks that the Minotaur has walked on, oldest first.
  AddedIn<2, std::vector<Tile>> trail;
  AddedIn<2, std::vector<Guest>> guests;
  /// Until the next verse can be overheard.
  AddedIn<2, Ticks> hush;
  CLEW_FIELDS(clock, walls, broken, minotaur, admirers, entered, gate, refusal, needs, crops, springs, traps,
              passages_found, chalk, ledger, random, trail, guests, hush)

  bool has_found(size_t passage) const { return (passages_found >> passage & 1) != 0; }
};

CLEW_ENUM(Cause, refusal, hunger, thirst)

struct State {
  int32_t level = 1;
  /// The score and the broken walls as they were at dawn.
  int32_t banked = 0;
  std::vector<Tile> unmended;
  int32_t retries = 0;
  Day day;
  std::optional<Cause> lost;
  bool finished = false;
  /// Those that have been overheard.
  AddedIn<2, std::vector<int32_t>> verses;
  OfMode<siege::Siege> siege;
  OfMode<sisters::Sisters> sisters;
  CLEW_FIELDS(level, banked, unmended, retries, day, lost, finished, verses, siege, sisters)

  /// Null in the other modes.
  const siege::Siege* besieged() const { return siege ? &*siege : nullptr; }
  bool has(siege::Gift gift) const { return siege && siege->has(gift); }
  bool is_night() const { return siege && siege->phase != siege::Phase::day; }
  Point position_of(sim::Seat seat) const {
    return sisters && seat == sisters::phaedra_seat ? sisters->phaedra.position : day.minotaur.position;
  }
};

/// Today's maze, before anything in it was broken.
inline const Labyrinth& maze_of(const Config& config, const State& state) {
  return state.siege ? state.siege->maze : config.maze_of(state.level);
}

inline Ticks until_dusk(const Config& config, const State& state) {
  return dusk_of(config.tuning.day, state.level) - state.day.clock;
}

}  // namespace clew::guard
