#include "store/saves.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "catalog/game_list.hpp"

namespace clew::store {
namespace {

/// A save is written whole while it is shorter than this, and then a sequel for each such stretch.
constexpr Ticks sequel_length = seconds(2 * 60);

std::string sequel_key(const std::string& id, int32_t first_input) {
  return key_in("sequels", fmt::format("{}.{:08}", id, first_input));
}

/// In order, those that start before `end`.
std::vector<std::string> sequel_keys(Files& files, const std::string& id, int32_t end = sim::longest_run) {
  std::vector<std::string> keys = files.list("sequels");
  const std::string first = sequel_key(id, 0);
  const std::string last = sequel_key(id, end);
  std::erase_if(keys, [&](const std::string& key) { return key < first || key >= last; });
  return keys;
}

}  // namespace

std::optional<SaveSlot> SaveSlot::claim(Files& files, std::string id) {
  std::unique_ptr<platform::Storage::Lock> lock = files.storage().lock(key_in("saves", id));
  if (!lock) return std::nullopt;
  return SaveSlot(files, std::move(id), std::move(lock));
}

bool SaveSlot::read(const std::function<void(sim::Replay)>& use) const {
  if (files_->is_unwritten(key_in("runs", id_))) return false;
  // A crash can come between storing a run and removing its save.
  if (files_->load(key_in("runs", id_), sim::read_replay)) {
    remove_save(*files_, id_);
    return false;
  }
  return read_save(*files_, id_, use);
}

void SaveSlot::write(const sim::Replay& save) {
  const int32_t length = save.inputs.size();
  sequel_start_ = {length, static_cast<int32_t>(save.hashes.size())};
  files_->save(key_in("saves", id_), sim::write_replay(save), [&files = *files_, id = id_, length] {
    if (length < sequel_length) return;
    for (const std::string& key : sequel_keys(files, id, length)) files.remove(key);
  });
}

void SaveSlot::write_latest(const sim::Run& run) {
  if (!sequel_start_ || run.inputs().size() < sequel_length) return write(run.save());
  files_->save(sequel_key(id_, sequel_start_->inputs), sim::write_sequel(run.save_from(*sequel_start_)));
  if (run.inputs().size() - sequel_start_->inputs >= sequel_length) sequel_start_ = run.bookmark();
}

void SaveSlot::write_rival(const sim::Replay& rival) const {
  files_->save(key_in("rivals", id_), sim::write_replay(rival));
}

bool SaveSlot::read_rival(const std::function<void(sim::Replay)>& use) const {
  return files_->load(key_in("rivals", id_),
                      [&](std::string_view bytes) { use(catalog::read_playable_replay(bytes)); });
}

bool read_save(Files& files, const std::string& id, const std::function<void(sim::Replay)>& use) {
  return files.load(key_in("saves", id), [&](std::string_view bytes) {
    sim::Replay save = sim::read_replay(bytes);
    catalog::game_named(save.setup.game).rules.require_mode(save.setup.revision, save.setup.mode);
    for (const std::string& key : sequel_keys(files, id)) {
      files.load(key, [&](std::string_view more) { extend(save, sim::read_sequel(more)); });
    }
    use(std::move(save));
  });
}

bool has_sequels(Files& files, const std::string& id) { return !sequel_keys(files, id).empty(); }

void remove_save(Files& files, const std::string& id) {
  // Reading the ghost finds out whether it is a newer Clew's, which then stays.
  files.load(key_in("rivals", id), catalog::read_playable_replay);
  for (const std::string_view folder : {"rivals", "saves"}) files.remove(key_in(folder, id));
  for (const std::string& key : sequel_keys(files, id)) files.remove(key);
}

std::vector<Record> suspended_runs(Files& files) {
  std::vector<Record> records;
  for (const std::string& id : ids_in("saves", files.list("saves"))) {
    if (const std::optional<SaveSlot> slot = SaveSlot::claim(files, id)) {
      slot->read([&](const sim::Replay& save) { records.push_back(record_of(id, save)); });
    }
  }
  std::ranges::stable_sort(records, std::greater{}, [](const Record& record) { return record.notes.played; });
  return records;
}

}  // namespace clew::store
