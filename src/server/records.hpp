// The server's names, runs and boards, in one SQLite file. Each thread opens it for itself.
#pragma once

#include "server/database.hpp"
#include "server/entry.hpp"

namespace clew::server {

constexpr const char* records_file = "records.sqlite";

/// All of these throw a `Refused`.
class Records {
 public:
  explicit Records(const std::string& path);

  /// Gives a name to the token that first uses it, in any letter case.
  void claim(const std::string& name, const std::string& token);
  /// It is on the disk when this returns. The same run again under the same name gives its place again.
  net::Accepted add(const Entry& entry);

  /// Of the days' boards only the latest few, and none of a trial's.
  std::vector<net::BoardName> boards(const std::string& game);
  net::Page page(const net::BoardName& board, int32_t from);
  /// As `net::replay_text` gives it.
  std::string replay(const std::string& run);

  /// It cannot be sent again.
  void remove_run(const std::string& run);
  /// Takes its runs off the boards, and gives how many. Nobody can use the name again.
  int64_t remove_name(const std::string& name);

 private:
  int32_t rank_of(const net::BoardName& board, const std::string& order, int64_t run);

  Database database_;
};

}  // namespace clew::server
