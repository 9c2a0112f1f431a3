#include "store/saves.hpp"

#include <algorithm>

namespace clew::store {

std::optional<SaveSlot> SaveSlot::claim(Shelf& shelf, std::string id) {
  std::unique_ptr<platform::Storage::Lock> lock = shelf.storage().lock(key_in("saves", id));
  if (!lock) return std::nullopt;
  return SaveSlot(shelf, std::move(id), std::move(lock));
}

bool SaveSlot::read(const std::function<void(sim::Replay)>& use) const {
  // A crash can come between storing a run and removing its save.
  if (shelf_->load(key_in("runs", id_), sim::read_replay)) {
    remove_save(*shelf_, id_);
    return false;
  }
  return shelf_->load(key_in("saves", id_), [&](std::string_view bytes) { use(sim::read_replay(bytes)); });
}

void SaveSlot::write(const sim::Replay& save) const { shelf_->save(key_in("saves", id_), sim::write_replay(save)); }

void SaveSlot::write_rival(const sim::Replay& rival) const {
  shelf_->save(key_in("rivals", id_), sim::write_replay(rival));
}

bool SaveSlot::read_rival(const std::function<void(sim::Replay)>& use) const {
  return shelf_->load(key_in("rivals", id_), [&](std::string_view bytes) { use(sim::read_replay(bytes)); });
}

void remove_save(Shelf& shelf, const std::string& id) {
  for (const std::string_view folder : {"rivals", "saves"}) shelf.storage().remove(key_in(folder, id));
}

std::vector<Record> suspended_runs(Shelf& shelf) {
  std::vector<Record> records;
  for (const std::string& id : ids_in("saves", shelf.storage().list("saves"))) {
    if (const std::optional<SaveSlot> slot = SaveSlot::claim(shelf, id)) {
      slot->read([&](const sim::Replay& save) { records.push_back(record_of(id, save)); });
    }
  }
  std::ranges::stable_sort(records, std::greater{}, [](const Record& record) { return record.notes.played; });
  return records;
}

}  // namespace clew::store
