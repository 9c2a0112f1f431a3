// One playing of any game, as people, bots, replays and programs all see it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ticks.hpp"
#include "core/value.hpp"
#include "sim/input.hpp"
#include "sim/setup.hpp"

namespace clew::sim {

CLEW_ENUM(Outcome, won, lost, quit)

/// Something that happened, in the form that programs and statistics read. Views get the game's own types.
struct Event {
  std::string_view name;
  Value details;
  /// Worth a split time, and a mark on the replay viewer's bar.
  bool milestone = false;
};

/// How a run stands.
struct Tally {
  int32_t score = 0;
  /// The game's own fields of the result. The arcade shows a `medal` and a `cause` among them.
  Value details = Value::map();
  /// Settles equal scores, in order; more is better.
  std::vector<int32_t> tie_breaks;
  CLEW_FIELDS(score, details, tie_breaks)

  bool operator==(const Tally&) const = default;
};

struct Result {
  Outcome outcome = Outcome::quit;
  Ticks ticks = 0;
  uint64_t hash = 0;
  Tally tally;
  CLEW_FIELDS(outcome, ticks, hash, tally)

  bool operator==(const Result&) const = default;
};

/// A level as it starts.
struct Level {
  std::vector<std::string> rows;
  /// Each made by `entity`.
  Value entities = Value::list();
  Value details = Value::map();
};

/// `{"kind": ..., "x": ..., "y": ...}`, to which more can be `set`.
Value entity(std::string_view kind, Point at);

/// Both seats' scores as a tally: its `scores`, its `winner` (null for a draw), and the higher one as its score.
Tally contest_tally(BySeat<int32_t> scores, std::optional<Seat> winner);
/// Nothing for a draw, and where the seats play together.
std::optional<Seat> winner_of(const Tally& tally);
/// Nothing in a run of one seat.
std::optional<BySeat<int32_t>> scores_of(const Tally& tally);

/// One player; two at once, each with a picture; or two who take turns at one picture.
enum class Seating : uint8_t { alone, together, in_turns };

class Referee;

class Game {
 public:
  virtual ~Game() = default;

  /// Does nothing once the game is over, except for a retry.
  virtual void step(const Inputs& inputs) = 0;
  /// Those of the last step.
  virtual std::vector<Event> events() const = 0;

  virtual Ticks tick() const = 0;
  virtual std::optional<Outcome> outcome() const = 0;
  /// Whether a lost run can go on from an earlier point.
  virtual bool can_retry() const = 0;
  /// The ids of the options of a pick of one in three, while the game waits for one.
  virtual std::vector<std::string_view> offered() const = 0;
  /// Null but in a trial, whose outcome and tie-breaks are then the referee's.
  virtual const Referee* referee() const = 0;
  /// Who plays now, where the seats take turns.
  virtual Seat turn() const = 0;
  /// Null but in a race, which is a game of one seat for each.
  virtual const Game* racer(Seat /*seat*/) const { return nullptr; }
  virtual Tally tally() const = 0;
  virtual uint64_t hash() const = 0;

  /// The state as an outside program is told it.
  virtual Value report() const = 0;
  virtual Level level(int32_t number) const = 0;

  virtual std::unique_ptr<Game> clone() const = 0;
  virtual Value snapshot() const = 0;
  /// Throws an Error, and changes nothing, if the snapshot is not a state that the rules can step.
  virtual void restore(const Value& snapshot) = 0;

  /// For showing a guess that is put right later. `other` must be a game of the same setup, and its events are taken
  /// apart from its state, so that a view can be given each just once.
  virtual void take_state(const Game& other) = 0;
  virtual void take_event(const Game& other, size_t index) = 0;
  virtual void drop_events() = 0;

  Seating seating() const { return seating_; }
  bool over() const { return outcome().has_value(); }
  /// A game that is still going counts as quit.
  Result result() const { return {outcome().value_or(Outcome::quit), tick(), hash(), tally()}; }

 private:
  friend struct Rulebook;
  Seating seating_ = Seating::alone;
};

struct ModeForTwo {
  std::string_view id;
  Seating seating = Seating::together;
};

/// Every game has this mode for two, in which each plays its default mode on one seed.
constexpr std::string_view race_mode = "race";
/// Where the other's picture would give secrets away, it is mirrored, or is not on the screen at the same time.
enum class RaceStyle : uint8_t { side_by_side, mirrored, in_turns };

/// One version of a game's rules. Any change to how a run goes needs a new one, a change of tuning too.
struct Revision {
  /// Those for one player. The first is the default.
  std::vector<std::string_view> modes{"standard"};
  /// Besides the race.
  std::vector<ModeForTwo> modes_for_two;
  /// Gives the tuning and content of the revision before it this one's keys, with values that play as they did.
  void (*upgrade)(Setup& setup) = nullptr;
};

/// What there is to know about a game's rules before one is started.
struct Rulebook {
  std::string_view id;
  /// From revision 1. The rules keep the behaviour of each.
  std::vector<Revision> revisions{Revision{}};
  /// The highest level that can be asked for.
  int32_t levels = 1;
  /// The longest side of a player's own maze, or 0 where the game takes none.
  int32_t largest_maze = 0;
  /// The same for a trial's maze.
  int32_t largest_trial = 0;
  RaceStyle race = RaceStyle::side_by_side;
  /// Always `GameOf<Rules>::create`.
  std::unique_ptr<Game> (*create)(const Setup&) = nullptr;

  int32_t latest() const { return static_cast<int32_t>(revisions.size()); }
  const std::vector<std::string_view>& modes() const { return revisions.back().modes; }
  /// The race is last.
  std::vector<std::string_view> modes_for_two() const;
  Seating seating(std::string_view mode) const;
  int32_t seats(std::string_view mode) const { return seating(mode) == Seating::alone ? 1 : 2; }
  /// These throw an Error for one that this Clew does not have.
  const Revision& revision(int32_t number) const;
  std::vector<std::string_view> all_modes(int32_t number) const;
  void require_mode(int32_t number, std::string_view mode) const;

  /// Throws an Error for a setup that these rules cannot play.
  std::unique_ptr<Game> start(const Setup& setup) const;

 private:
  std::unique_ptr<Game> create_upgraded(Setup setup) const;
};

/// Anything that plays by itself.
class Player {
 public:
  virtual ~Player() = default;
  virtual Input decide(const Game& game) = 0;
};

}  // namespace clew::sim
