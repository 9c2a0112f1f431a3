// What a Clew and a server say to each other: a line of JSON for each message. docs/makers/protocol.md describes them.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/ranged.hpp"
#include "sim/input_log.hpp"
#include "store/record.hpp"

namespace clew::net {

constexpr int32_t protocol_version = 1;

/// In bytes, of a message to a server, and of the replay in one.
constexpr size_t largest_upload = size_t{512} << 10;
constexpr size_t largest_sent_replay = size_t{1} << 20;
/// Of a match, and of a run that is judged.
constexpr Ticks longest_match = seconds(60 * 60);
constexpr size_t most_players = 8;
constexpr size_t most_watchers = 8;
constexpr size_t longest_name = 16;
constexpr int32_t rows_a_page = 50;
constexpr int32_t last_listed_row = 10'000;
/// How long a seat is kept for one who has dropped out.
constexpr int32_t seconds_to_return = 60;

/// All that can be said in a room.
CLEW_ENUM(Phrase, hello, ready, wait, well_played, oops, again, bye)

CLEW_ENUM(Cause, version, broken, flood, bad_name, name_taken, no_room, full, not_now, busy, disk, rejected)

/// What a room's host has chosen.
struct Plan {
  std::string game;
  std::string mode;
  /// Left out, each match has a new one, or that of the day's run.
  std::optional<Seed> seed;
  bool daily = false;
  /// The skills of those that take the seats left over.
  std::vector<std::string> bots;
  CLEW_FIELDS(game, mode, seed, daily, bots)

  bool operator==(const Plan&) const = default;
};

/// One of a server's boards.
struct BoardName {
  std::string game;
  std::string mode;
  bool assisted = false;
  int32_t knot = 0;
  /// A trial's fingerprint.
  std::string trial;
  /// The date of a daily run.
  std::string day;
  CLEW_FIELDS(game, mode, assisted, knot, trial, day)

  static BoardName of(const catalog::Board& board) {
    return {board.game, board.mode, board.assisted, board.knot, board.trial};
  }
  bool operator==(const BoardName&) const = default;
};

// To a server.

struct Hello {
  static constexpr std::string_view type = "hello";
  int32_t version = protocol_version;
  /// One who only reads the boards needs neither.
  std::string name;
  std::string token;
  /// Chosen afresh by each running program, which it tells apart from others with the same name.
  std::string session;
  CLEW_FIELDS(version, name, token, session)
};

/// It is answered with the same.
struct Ping {
  static constexpr std::string_view type = "ping";
  int32_t number = 0;
  CLEW_FIELDS(number)
};

struct Join {
  static constexpr std::string_view type = "join";
  /// Empty for a new room.
  std::string code;
  /// With this, the room is opened if it is not there.
  std::optional<Plan> plan;
  CLEW_FIELDS(code, plan)
};

CLEW_ENUM(Deed, play, watch, start, leave)

struct Act {
  static constexpr std::string_view type = "act";
  Deed deed = Deed::play;
  CLEW_FIELDS(deed)
};

struct Choose {
  static constexpr std::string_view type = "choose";
  Plan plan;
  CLEW_FIELDS(plan)
};

/// It is passed on to the room, with the name filled in.
struct Say {
  static constexpr std::string_view type = "say";
  Phrase phrase = Phrase::hello;
  std::string name;
  CLEW_FIELDS(phrase, name)
};

/// A seat's next inputs. They are passed on to the room.
struct Moves {
  static constexpr std::string_view type = "moves";
  int32_t match = 0;
  int32_t seat = 0;
  /// How many inputs came before these.
  int32_t from = 0;
  std::string inputs;
  /// No more will follow.
  bool done = false;
  /// The sender's hash after that many whole seconds, unless they are 0.
  int32_t second = 0;
  uint32_t hash = 0;
  /// In a mode for two: how many ticks the sender is ahead of what it has heard.
  int32_t lead = 0;
  CLEW_FIELDS(match, seat, from, inputs, done, second, hash, lead)
};

/// This and the next three are questions. Each has an `id`, which its answer or refusal repeats.
struct Submit {
  static constexpr std::string_view type = "submit";
  int32_t id = 0;
  std::string replay;
  CLEW_FIELDS(id, replay)
};

struct AskBoards {
  static constexpr std::string_view type = "boards";
  int32_t id = 0;
  std::string game;
  CLEW_FIELDS(id, game)
};

struct AskPage {
  static constexpr std::string_view type = "page";
  int32_t id = 0;
  BoardName board;
  Ranged<0, last_listed_row> from{0};
  CLEW_FIELDS(id, board, from)
};

struct AskRun {
  static constexpr std::string_view type = "run";
  int32_t id = 0;
  std::string run;
  CLEW_FIELDS(id, run)
};

using ToServer = std::variant<Hello, Ping, Join, Act, Choose, Say, Moves, Submit, AskBoards, AskPage, AskRun>;

// From a server.

struct Welcome {
  static constexpr std::string_view type = "welcome";
  int32_t version = protocol_version;
  CLEW_FIELDS(version)
};

struct Refusal {
  static constexpr std::string_view type = "refusal";
  /// Of a question, or 0.
  int32_t id = 0;
  Cause cause = Cause::broken;
  std::string reason;
  CLEW_FIELDS(id, cause, reason)

  /// Whether the same may work later.
  bool is_passing() const { return cause == Cause::busy || cause == Cause::disk || cause == Cause::flood; }
};

struct Member {
  std::string name;
  bool watching = false;
  bool away = false;
  CLEW_FIELDS(name, watching, away)
};

struct RoomState {
  static constexpr std::string_view type = "room";
  std::string code;
  Plan plan;
  std::vector<Member> members;
  /// Places among the members.
  int32_t host = 0;
  int32_t you = 0;
  bool playing = false;
  CLEW_FIELDS(code, plan, members, host, you, playing)
};

struct MatchSeat {
  std::string name;
  /// Every Clew plays a bot for itself, so none of its inputs travel.
  std::string bot;
  /// All that the server has had of this seat.
  std::string inputs;
  bool done = false;
  CLEW_FIELDS(name, bot, inputs, done)
};

/// Sent as a match starts, and to one who comes in or comes back during it.
struct MatchState {
  static constexpr std::string_view type = "match";
  int32_t match = 0;
  std::string game;
  std::string mode;
  int32_t revision = 1;
  Seed seed = 0;
  /// The date of a daily run.
  std::string daily;
  std::vector<MatchSeat> seats;
  /// Nothing for a watcher.
  std::optional<int32_t> yours;
  /// Since the start, in milliseconds, and so negative in the countdown.
  int32_t age = 0;
  CLEW_FIELDS(match, game, mode, revision, seed, daily, seats, yours, age)
};

struct Accepted {
  static constexpr std::string_view type = "accepted";
  int32_t id = 0;
  std::string run;
  int32_t rank = 0;
  /// On the day's board, for a daily run.
  std::optional<int32_t> day_rank;
  CLEW_FIELDS(id, run, rank, day_rank)
};

struct Boards {
  static constexpr std::string_view type = "boards";
  int32_t id = 0;
  std::vector<BoardName> boards;
  CLEW_FIELDS(id, boards)
};

struct Page {
  static constexpr std::string_view type = "page";
  int32_t id = 0;
  std::vector<store::Record> rows;
  bool more = false;
  CLEW_FIELDS(id, rows, more)
};

struct RunFile {
  static constexpr std::string_view type = "run";
  int32_t id = 0;
  std::string replay;
  CLEW_FIELDS(id, replay)
};

using FromServer =
    std::variant<Welcome, Ping, Refusal, RoomState, Say, MatchState, Moves, Accepted, Boards, Page, RunFile>;

std::string write_to_server(const ToServer& message);
std::string write_from_server(const FromServer& message);
/// Both throw an Error for a broken line, and `Error::unknown` for a hello or welcome of another version.
ToServer read_to_server(std::string_view line);
FromServer read_from_server(std::string_view line);

}  // namespace clew::net
