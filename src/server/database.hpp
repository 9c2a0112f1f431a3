// SQLite, with its handles owned and its failures thrown.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace clew::server {

class Database {
 public:
  /// Text and bytes are both bound as bytes, and never become part of the SQL.
  using Argument = std::variant<int64_t, std::string_view>;
  using Row = std::vector<std::string>;

  /// Undoes what was done, unless it is committed.
  class [[nodiscard]] Transaction {
   public:
    explicit Transaction(Database& database);
    Transaction(const Transaction&) = delete;
    ~Transaction();
    void commit();

   private:
    Database& database_;
  };

  /// All of these throw a `Refused`, whose kind is `disk`, if the file cannot be read or written.
  explicit Database(const std::string& path);
  void run_script(const char* sql);
  /// `sql` must be a literal, since its statement is kept.
  std::vector<Row> run(const char* sql, std::initializer_list<Argument> arguments = {});
  /// The first column of the first row; 0 where there is none.
  int64_t number(const char* sql, std::initializer_list<Argument> arguments = {});

 private:
  void check(int status) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

}  // namespace clew::server
