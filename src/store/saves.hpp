// Suspended runs. The window that plays one holds its lock.
#pragma once

#include <memory>
#include <optional>

#include "sim/run.hpp"
#include "store/files.hpp"
#include "store/record.hpp"

namespace clew::store {

/// The right to write one save.
class SaveSlot {
 public:
  /// Nothing while another window has it.
  static std::optional<SaveSlot> claim(Files& files, std::string id);

  const std::string& id() const { return id_; }
  /// False where there is none, its run has finished, or `use` throws an Error, which sets the file aside.
  bool read(const std::function<void(sim::Replay)>& use) const;
  /// The whole of it, as one file.
  void write(const sim::Replay& save);
  /// For a run that goes on. Only its last minutes are written, however long it is.
  void write_latest(const sim::Run& run);
  /// The stored save reaches just this far, so that none of it need be written again.
  void go_on_from(sim::Bookmark stored) { sequel_start_ = stored; }

  /// The run that is being raced has a file of its own, which is written once and goes with the save.
  void write_rival(const sim::Replay& rival) const;
  /// As `read`.
  bool read_rival(const std::function<void(sim::Replay)>& use) const;

 private:
  SaveSlot(Files& files, std::string id, std::unique_ptr<platform::Storage::Lock> lock)
      : files_(&files), id_(std::move(id)), lock_(std::move(lock)) {}

  Files* files_;
  std::string id_;
  std::unique_ptr<platform::Storage::Lock> lock_;
  std::optional<sim::Bookmark> sequel_start_;
};

/// Calls `use` with a save and all its sequels as one. As `SaveSlot::read`, but with no lock.
bool read_save(Files& files, const std::string& id, const std::function<void(sim::Replay)>& use);
bool has_sequels(Files& files, const std::string& id);
void remove_save(Files& files, const std::string& id);

/// Those that no window is playing, newest first.
std::vector<Record> suspended_runs(Files& files);

}  // namespace clew::store
