// What is known of a person's run without playing it: a row of the index and of a scoreboard.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "catalog/board.hpp"
#include "catalog/counts.hpp"
#include "sim/replay.hpp"

namespace clew::store {

/// A friend's score to beat, on their word.
struct Challenge {
  std::string name;
  int32_t score = 0;
  bool slowed = false;
  CLEW_FIELDS(name, score, slowed)

  bool operator==(const Challenge&) const = default;
};

/// Who sat in one of two seats: a bot of that skill, or else a person.
struct Seated {
  std::string name;
  std::string bot;
  CLEW_FIELDS(name, bot)

  bool operator==(const Seated&) const = default;
};

/// Kept in the replay's `notes`.
struct Notes {
  std::string name;
  /// When it was last played, in seconds since 1970.
  int64_t played = 0;
  /// The date of a daily run.
  std::string daily;
  /// The seed was asked for, so playing again keeps it.
  bool seed_chosen = false;
  bool raced = false;
  /// Some of it was played below full speed.
  bool slowed = false;
  catalog::Counts counts;
  /// The part of `counts` that an earlier record holds, where this run went on from a lost one.
  catalog::Counts carried;
  std::vector<std::string> achievements;
  /// The skill, in a bot's replay.
  std::string bot;
  std::optional<Challenge> challenge;
  /// The id of a trial of the Thread.
  std::string trial;
  /// The date of the day's thread, in the attempt at a leg that counts.
  std::string leg;
  /// How the hero was dressed; 0 is as ever.
  int32_t look = 0;
  /// Empty in a run of one seat.
  std::vector<Seated> seats;
  CLEW_FIELDS(name, played, daily, seed_chosen, raced, slowed, counts, carried, achievements, bot, challenge, trial,
              leg, look, seats)

  bool operator==(const Notes&) const = default;
};

struct Record {
  /// "<game>/<name>": its file is that under runs/ or saves/, with ".clew".
  std::string id;
  std::string game;
  std::string mode;
  Seed seed = 0;
  bool custom = false;
  sim::Result result;
  Notes notes;
  int32_t revision = 1;
  std::vector<std::string> twists;
  int32_t knot = 0;
  /// A trial's fingerprint and title.
  std::string trial;
  std::string title;
  CLEW_FIELDS(id, game, mode, seed, custom, result, notes, revision, twists, knot, trial, title)

  catalog::Board board() const {
    if (!trial.empty()) return {.game = game, .mode = mode, .custom = true, .trial = trial};
    return catalog::Board::of({.game = game, .mode = mode, .custom = custom, .twists = twists, .knot = knot});
  }

  bool operator==(const Record&) const = default;
};

/// Throws an Error for broken notes. Those that only a later Clew knows are passed over.
Notes notes_of(const sim::Replay& replay);
Record record_of(std::string id, const sim::Replay& replay);
Record record_of(std::string id, const sim::Setup& setup, sim::Result result, Notes notes);

/// Empty where the run has none.
std::string medal_of(const sim::Tally& tally);

/// Sorts by time, and differs between windows.
std::string new_run_id(std::string_view game, int64_t utc_seconds, uint64_t entropy);
std::string key_in(std::string_view folder, const std::string& id);
/// The ids among the keys of a folder.
std::vector<std::string> ids_in(std::string_view folder, const std::vector<std::string>& keys);

}  // namespace clew::store
