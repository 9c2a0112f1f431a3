// The finished runs: a replay file each, and an index of them that is only ever a short cut.
#pragma once

#include <deque>
#include <map>
#include <optional>

#include "store/files.hpp"
#include "store/record.hpp"

namespace clew::store {

constexpr sim::Format index_format{"index", 2};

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
  void rename(const std::string& id, const std::string& name);

  /// Nothing for a file that is gone or damaged, which then leaves the records too.
  std::optional<sim::Replay> open(const std::string& id);

 private:
  void write_index();

  Files& files_;
  Records records_;
  int32_t edition_ = 0;
  int32_t indexed_edition_ = 0;
  std::deque<std::string> unknown_;
  std::deque<std::string> unchecked_;
};

}  // namespace clew::store
