#include "store/runs.hpp"

#include <set>

#include "core/codec.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "store/saves.hpp"

namespace clew::store {
namespace {

const std::string index_key = "index";

}  // namespace

Runs::Runs(Files& files) : files_(files) {
  files.load(index_key, [&](std::string_view bytes) {
    Records listed;
    for (const std::string_view line : split(sim::unseal(index_format, bytes), '\n')) {
      if (line.empty()) continue;
      auto record = decoded<Record>(parse_json(line));
      listed.emplace_hint(listed.end(), record.id, std::move(record));
    }
    records_ = std::move(listed);
  });
  for (const auto& [id, record] : records_) unchecked_.push_front(id);
  look_again();
}

void Runs::look_again() {
  const std::vector<std::string> ids = ids_in("runs", files_.list("runs"));
  const std::set<std::string_view> present(ids.begin(), ids.end());
  const auto is_gone = [&](const auto& entry) { return !present.contains(entry.first); };
  if (std::erase_if(records_, is_gone) > 0) ++edition_;
  unknown_.clear();
  for (const std::string& id : ids) {
    if (!records_.contains(id)) unknown_.push_front(id);
  }
}

bool Runs::catch_up(size_t most) {
  for (; most > 0 && !unknown_.empty(); --most) {
    open(unknown_.front());
    unknown_.pop_front();
  }
  return !unknown_.empty();
}

bool Runs::audit(size_t most) {
  if (!unknown_.empty()) {
    if (!catch_up(most)) write_index();
    return true;
  }
  if (unchecked_.empty()) return false;
  for (; most > 0 && !unchecked_.empty(); --most) {
    open(unchecked_.front());
    unchecked_.pop_front();
  }
  if (unchecked_.empty()) write_index();
  return !unchecked_.empty();
}

std::optional<sim::Replay> Runs::open(const std::string& id) {
  sim::Replay replay;
  Record record;
  const bool loaded = files_.load(key_in("runs", id), [&](std::string_view bytes) {
    replay = sim::read_replay(bytes);
    record = record_of(id, replay);
  });
  if (!loaded) {
    if (records_.erase(id) > 0) ++edition_;
    return std::nullopt;
  }
  if (records_[id] != record) ++edition_;
  records_[id] = std::move(record);
  return replay;
}

void Runs::put(const std::string& id, const sim::Replay& replay) {
  records_[id] = record_of(id, replay);
  ++edition_;
  files_.save(key_in("runs", id), sim::write_replay(replay), [&files = files_, id] { remove_save(files, id); });
}

void Runs::rename(const std::string& id, const std::string& name) {
  std::optional<sim::Replay> replay = open(id);
  if (!replay) return;
  replay->notes.set("name", name);
  put(id, *replay);
  write_index();
}

void Runs::write_index() {
  if (std::exchange(indexed_edition_, edition_) == edition_) return;
  std::string lines;
  for (const auto& [id, record] : records_) lines += to_json(encode(record)) + '\n';
  files_.save(index_key, sim::seal(index_format, std::move(lines)));
}

}  // namespace clew::store
