#include "server/records.hpp"

#include <sodium.h>

#include "content/packing.hpp"
#include "core/codec.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "server/limits.hpp"

namespace clew::server {
namespace {

using net::Cause;

constexpr int64_t records_version = 1;
constexpr int64_t most_boards_listed = 200;
constexpr int64_t days_listed = 3;

// A removed run keeps its likeness, and a removed name its row, so that neither comes back.
constexpr const char* tables = R"(
  CREATE TABLE names (folded BLOB PRIMARY KEY, token_hash BLOB NOT NULL) WITHOUT ROWID;
  CREATE INDEX names_by_token ON names (token_hash);
  CREATE TABLE runs (id INTEGER PRIMARY KEY, name BLOB NOT NULL, likeness BLOB NOT NULL UNIQUE, record BLOB);
  CREATE INDEX runs_by_name ON runs (name);
  CREATE TABLE replays (run INTEGER PRIMARY KEY, file BLOB NOT NULL);
  CREATE TABLE boards (id INTEGER PRIMARY KEY, name BLOB NOT NULL UNIQUE, game BLOB NOT NULL, day BLOB NOT NULL);
  CREATE INDEX boards_by_game ON boards (game, day);
  CREATE TABLE places (board INTEGER, standing BLOB, run INTEGER, PRIMARY KEY (board, standing, run)) WITHOUT ROWID;
  CREATE INDEX places_by_run ON places (run);
  PRAGMA user_version = 1;
)";

/// A token is 128 random bits, so a quick hash is enough.
std::string digest_of(std::string_view secret) {
  std::string hash(crypto_generichash_BYTES, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(hash.data()), hash.size(),
                     reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), nullptr, 0);
  return hash;
}

/// Bytes that sort as a scoreboard does, the best first.
std::string standing_of(const store::Record& record) {
  std::vector<int32_t> figures = record.result.tally.tie_breaks;
  figures.insert(record.trial.empty() ? figures.begin() : figures.end(), record.result.tally.score);
  std::string bytes;
  for (const int32_t figure : figures) {
    const auto falling = static_cast<uint32_t>(int64_t{INT32_MAX} - figure);
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(falling >> shift);
  }
  return bytes;
}

std::string key_of(const net::BoardName& board) { return to_json(encode(board)); }

}  // namespace

Records::Records(const std::string& path) : database_(path) {
  require(sodium_init() >= 0, "libsodium cannot start");
  const int64_t version = database_.number("PRAGMA user_version");
  if (version > records_version) throw Refused(Cause::disk, "these records are from a later Clew");
  database_.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;");
  if (version == records_version) return;
  Database::Transaction transaction(database_);
  database_.run_script(tables);
  transaction.commit();
}

void Records::claim(const std::string& name, const std::string& token) {
  const std::string folded = lower_case(name);
  const std::string hash = digest_of(token);
  const auto owners = [&] { return database_.run("SELECT token_hash FROM names WHERE folded = ?", {folded}); };
  if (owners().empty()) {
    if (database_.number("SELECT count(*) FROM names WHERE token_hash = ?", {hash}) >= most_names_a_token)
      throw Refused(Cause::bad_name, "you have used 8 names here already");
    database_.run("INSERT OR IGNORE INTO names VALUES (?, ?)", {folded, hash});
  }
  if (owners().at(0).at(0) != hash) throw Refused(Cause::name_taken, "the name " + in_quotes(name) + " is taken here");
}

int32_t Records::rank_of(const net::BoardName& board, const std::string& order, int64_t run) {
  return 1 + static_cast<int32_t>(
                 database_.number("SELECT count(*) FROM places WHERE board = (SELECT id FROM boards WHERE name = ?) "
                                  "AND (standing, run) < (?, ?)",
                                  {key_of(board), order, run}));
}

net::Accepted Records::add(const Entry& entry) {
  const std::string name = lower_case(entry.record.notes.name);
  const std::string standing = standing_of(entry.record);
  const std::string likeness = digest_of(entry.likeness);
  const std::string file = content::compress(entry.file, content::Compression::zlib);
  Database::Transaction transaction(database_);
  if (database_.number("SELECT length(token_hash) FROM names WHERE folded = ?", {name}) == 0)
    throw Refused(Cause::rejected, "the server's owner has removed this name");
  const std::vector<Database::Row> known =
      database_.run("SELECT id, name, record FROM runs WHERE likeness = ?", {likeness});
  int64_t run = 0;
  if (known.empty()) {
    run = database_.number("INSERT INTO runs VALUES (NULL, ?, ?, ?) RETURNING id",
                           {name, likeness, to_json(encode(entry.record))});
    database_.run("INSERT INTO replays VALUES (?, ?)", {run, file});
    for (const net::BoardName& board : entry.boards) {
      const std::string key = key_of(board);
      // Anyone can make trials, so their boards are not listed under a game.
      const std::string listed_under = board.trial.empty() ? board.game : "";
      database_.run("INSERT OR IGNORE INTO boards VALUES (NULL, ?, ?, ?)", {key, listed_under, board.day});
      database_.run("INSERT INTO places SELECT id, ?, ? FROM boards WHERE name = ?", {standing, run, key});
    }
  } else {
    const Database::Row& row = known.front();
    if (row[1] != name) throw Refused(Cause::rejected, "it is a copy of another player's run");
    if (row[2].empty()) throw Refused(Cause::rejected, "the server's owner has removed this run");
    run = parse_whole(row[0]).value_or(0);
  }
  transaction.commit();
  net::Accepted accepted{.run = std::to_string(run), .rank = rank_of(entry.boards.front(), standing, run)};
  if (entry.boards.size() > 1) accepted.day_rank = rank_of(entry.boards.back(), standing, run);
  return accepted;
}

std::vector<net::BoardName> Records::boards(const std::string& game) {
  std::vector<net::BoardName> names;
  for (const Database::Row& row : database_.run(
           "SELECT * FROM (SELECT name FROM boards WHERE game = ?1 AND day = x'' ORDER BY id LIMIT ?2) UNION ALL "
           "SELECT * FROM (SELECT name FROM boards WHERE game = ?1 AND day > x'' ORDER BY day DESC LIMIT ?3)",
           {game, most_boards_listed, days_listed}))
    names.push_back(decoded<net::BoardName>(parse_json(row.front())));
  return names;
}

net::Page Records::page(const net::BoardName& board, int32_t from) {
  net::Page page;
  for (const Database::Row& row :
       database_.run("SELECT id, record FROM (SELECT standing, run FROM places WHERE board = (SELECT id FROM boards "
                     "WHERE name = ?) "
                     "ORDER BY standing, run LIMIT ? OFFSET ?) JOIN runs ON id = run ORDER BY standing, run",
                     {key_of(board), net::rows_a_page + 1, from})) {
    page.rows.push_back(decoded<store::Record>(parse_json(row[1])));
    page.rows.back().id = row[0];
  }
  if (std::ssize(page.rows) > net::rows_a_page) {
    page.rows.pop_back();
    page.more = from + net::rows_a_page < net::last_listed_row;
  }
  return page;
}

std::string Records::replay(const std::string& run) {
  const std::vector<Database::Row> rows =
      database_.run("SELECT file FROM replays WHERE run = ?", {parse_whole(run).value_or(0)});
  if (rows.empty()) throw Refused(Cause::rejected, "there is no run " + in_quotes(run));
  return content::to_base64(rows.front().front());
}

void Records::remove_run(const std::string& run) {
  Database::Transaction transaction(database_);
  replay(run);
  const int64_t id = parse_whole(run).value_or(0);
  database_.run("DELETE FROM places WHERE run = ?", {id});
  database_.run("DELETE FROM replays WHERE run = ?", {id});
  database_.run("UPDATE runs SET record = NULL WHERE id = ?", {id});
  transaction.commit();
}

int64_t Records::remove_name(const std::string& name) {
  const std::string folded = lower_case(name);
  Database::Transaction transaction(database_);
  if (database_.number("UPDATE names SET token_hash = x'' WHERE folded = ? RETURNING 1", {folded}) == 0)
    throw Refused(Cause::rejected, "nobody has the name " + in_quotes(name));
  const int64_t count = database_.number("SELECT count(record) FROM runs WHERE name = ?", {folded});
  database_.run("DELETE FROM places WHERE run IN (SELECT id FROM runs WHERE name = ?)", {folded});
  database_.run("DELETE FROM replays WHERE run IN (SELECT id FROM runs WHERE name = ?)", {folded});
  database_.run("UPDATE runs SET record = NULL WHERE name = ?", {folded});
  transaction.commit();
  return count;
}

}  // namespace clew::server
