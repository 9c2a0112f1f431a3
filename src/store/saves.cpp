#include "store/saves.hpp"

#include <algorithm>

namespace clew::store {

std::optional<SaveSlot> SaveSlot::claim(Files& files, std::string id) {
  std::unique_ptr<platform::Storage::Lock> lock = files.storage().lock(key_in("saves", id));
  if (!lock) return std::nullopt;
  return SaveSlot(files, std::move(id), std::move(lock));
}

bool SaveSlot::read(const std::function<void(sim::Replay)>& use) const {
  // A crash can come between storing a run and removing its save.
  if (files_->load(key_in("runs", id_), sim::read_replay)) {
    remove_save(*files_, id_);
    return false;
  }
  return files_->load(key_in("saves", id_), [&](std::string_view bytes) { use(sim::read_replay(bytes)); });
}

void SaveSlot::write(const sim::Replay& save) const { files_->save(key_in("saves", id_), sim::write_replay(save)); }

void SaveSlot::write_rival(const sim::Replay& rival) const {
  files_->save(key_in("rivals", id_), sim::write_replay(rival));
}

bool SaveSlot::read_rival(const std::function<void(sim::Replay)>& use) const {
  return files_->load(key_in("rivals", id_), [&](std::string_view bytes) { use(sim::read_replay(bytes)); });
}

void remove_save(Files& files, const std::string& id) {
  for (const std::string_view folder : {"rivals", "saves"}) files.storage().remove(key_in(folder, id));
}

std::vector<Record> suspended_runs(Files& files) {
  std::vector<Record> records;
  for (const std::string& id : ids_in("saves", files.storage().list("saves"))) {
    if (const std::optional<SaveSlot> slot = SaveSlot::claim(files, id)) {
      slot->read([&](const sim::Replay& save) { records.push_back(record_of(id, save)); });
    }
  }
  std::ranges::stable_sort(records, std::greater{}, [](const Record& record) { return record.notes.played; });
  return records;
}

}  // namespace clew::store
