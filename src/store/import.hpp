// Adds a backup to the stored data, an entry at a time. It writes over nothing: where two copies differ, both are kept.
#pragma once

#include <memory>

#include "store/backup.hpp"

namespace clew::store {

class Import {
 public:
  /// In runs, saves and drafts.
  struct Tally {
    int32_t added = 0;
    /// Of those added: the ones that stand beside another copy, and the runs that the judge moved to a custom board.
    int32_t beside = 0;
    int32_t doubted = 0;
    int32_t failed = 0;
    /// Why the last of those could not be stored.
    std::string problem;
  };

  Import(Files& files, Backup backup);

  /// For the caller to apply.
  const Value& settings() const { return backup_.settings; }
  size_t size() const { return keys_.size(); }
  size_t taken() const { return taken_; }

  /// Judges the next entry and starts to write it. False when there is none left.
  bool take_next();
  /// Whether the storage has answered for them all.
  bool is_finished() const { return taken_ == size() && tally_.use_count() == 1; }
  const Tally& tally() const { return *tally_; }

 private:
  enum class Place : uint8_t { free, has_it, has_another };

  Place place_of(const std::string& folder, const std::string& id, const std::string& bytes);
  void take(const std::string& key);
  void write(const std::string& key, std::string bytes, Tally if_written);

  Files& files_;
  Backup backup_;
  std::vector<std::string> keys_;
  size_t taken_ = 0;
  /// Shared with each write that is under way.
  std::shared_ptr<Tally> tally_ = std::make_shared<Tally>();
};

}  // namespace clew::store
