#include "server/database.hpp"

#include <sqlite3.h>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "server/limits.hpp"

namespace clew::server {
namespace {

/// For another program that is writing, in milliseconds.
constexpr int longest_wait = 5000;

}  // namespace

Database::Transaction::Transaction(Database& database) : database_(database) { database.run("BEGIN IMMEDIATE"); }

Database::Transaction::~Transaction() {
  sqlite3* connection = database_.connection_.get();
  if (sqlite3_get_autocommit(connection) == 0) sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::Transaction::commit() { database_.run("COMMIT"); }

Database::Database(const std::string& path) : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open(path.c_str(), &opened);
  connection_.reset(opened);
  check(status);
  sqlite3_busy_timeout(opened, longest_wait);
}

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  if (status == SQLITE_FULL || status == SQLITE_IOERR)
    throw Refused(net::Cause::disk, "the server's disk is full or failing, so nothing was stored");
  throw Refused(net::Cause::disk, std::string("the server's records cannot be used: ") + sqlite3_errstr(status));
}

void Database::run_script(const char* sql) { check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr)); }

std::vector<Database::Row> Database::run(const char* sql, std::initializer_list<Argument> arguments) {
  if (!statements_.contains(sql)) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql, -1, &prepared, nullptr));
    statements_.try_emplace(sql, prepared, sqlite3_finalize);
  }
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> in_use(statements_.at(sql).get(), sqlite3_reset);
  sqlite3_stmt* statement = in_use.get();
  int place = 0;
  for (const Argument& argument : arguments) {
    ++place;
    check(std::visit(Overloaded{[&](int64_t whole) { return sqlite3_bind_int64(statement, place, whole); },
                                [&](std::string_view bytes) {
                                  return sqlite3_bind_blob64(statement, place, bytes.empty() ? "" : bytes.data(),
                                                             bytes.size(), SQLITE_STATIC);
                                }},
                     argument));
  }
  std::vector<Row> rows;
  int status = sqlite3_step(statement);
  for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
      const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
      row.emplace_back(bytes != nullptr ? bytes : "", sqlite3_column_bytes(statement, column));
    }
  }
  check(status);
  return rows;
}

int64_t Database::number(const char* sql, std::initializer_list<Argument> arguments) {
  const std::vector<Row> rows = run(sql, arguments);
  return rows.empty() ? 0 : parse_whole(rows.front().front()).value_or(0);
}

}  // namespace clew::server
