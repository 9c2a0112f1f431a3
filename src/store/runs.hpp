// The finished runs: a replay file each, and an index of them that is only ever a short cut.
#pragma once

#include <deque>
#include <map>
#include <optional>

#include "store/files.hpp"
#include "store/record.hpp"

namespace clew::store {

constexpr sim::Format index_format{"index", 1};

/// By id.
using Records = std::map<std::string, Record>;

class Runs {
 public:
  /// Reads the index alone. `catch_up` and `audit` read the files.
  explicit Runs(Files& files);

  const Records& records() const { return records_; }
  /// Goes up whenever `records` changes.
  int32_t edition() const { return edition_; }

  /// Finds the files that other windows have added or that are gone.
  void look_again();
  /// Reads up to `most` files that the index lacks, newest first. True while there are more.
  bool catch_up(size_t most);
  /// The same, and then checks the files that the index has, once each.
  bool audit(size_t most);

  /// Adds or replaces a run. Its save goes once it is written; until then it is kept in memory.
  void put(const std::string& id, const sim::Replay& replay);
  /// Tries again to write what could not be written.
  void retry();
  void rename(const std::string& id, const std::string& name);

  /// Nothing for a file that is gone or damaged, which then leaves the records too.
  std::optional<sim::Replay> open(const std::string& id);

 private:
  struct Unwritten {
    std::string bytes;
    int32_t writes_under_way = 0;
  };

  void write(const std::string& id);
  void write_index();

  Files& files_;
  Records records_;
  int32_t edition_ = 0;
  int32_t indexed_edition_ = 0;
  std::deque<std::string> unknown_;
  std::deque<std::string> unchecked_;
  std::map<std::string, Unwritten> unwritten_;
  /// There is an index that this version cannot read, and so must not replace.
  bool foreign_index_ = false;
};

}  // namespace clew::store
