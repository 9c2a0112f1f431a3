#include "store/import.hpp"

#include <algorithm>

#include "catalog/judge.hpp"
#include "core/codec.hpp"
#include "core/hash.hpp"
#include "store/saves.hpp"

namespace clew::store {
namespace {

/// Nothing for one that is damaged or newer. It is imported as it is, and met like any such file.
std::optional<sim::Replay> replay_in(const std::string& bytes) {
  try {
    return sim::read_replay(bytes);
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Takes from a run whatever it claims and has not earned. True if that puts it on the custom board.
bool submit_to_judge(std::string& bytes) {
  try {
    sim::Replay run = sim::read_replay(bytes);
    const catalog::Verdict verdict = catalog::judge(run);
    const bool doubted = !run.setup.custom && (verdict.difference || !verdict.standard);
    std::vector<std::string> achievements = notes_of(run).achievements;
    const auto is_unearned = [&](const std::string& id) {
      return std::ranges::count(verdict.progress.achievements, id) == 0;
    };
    if (std::erase_if(achievements, is_unearned) == 0 && !doubted) return false;
    run.setup.custom |= doubted;
    run.notes.set("achievements", encode(achievements));
    bytes = sim::write_replay(run);
    return doubted;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Import::Import(Files& files, Backup backup) : files_(files), backup_(std::move(backup)) {
  for (const auto& [key, bytes] : backup_.entries) {
    if (!key.starts_with("rivals/")) keys_.push_back(key);
  }
}

bool Import::take_next() {
  if (taken_ == size()) return false;
  try {
    take(keys_[taken_++]);
  } catch (const Error& unreadable) {
    ++tally_->failed;
    tally_->problem = unreadable.what();
  }
  return true;
}

// A run and a save of one id are one run, and storing the first deletes the second.
Import::Place Import::place_of(const std::string& folder, const std::string& id, const std::string& bytes) {
  const std::optional<std::string> same_kind = files_.read(key_in(folder, id));
  if (same_kind == bytes) return Place::has_it;
  if (folder == "drafts") return same_kind ? Place::has_another : Place::free;
  const std::optional<std::string> run = files_.read(key_in("runs", id));
  if (!run && !files_.read(key_in("saves", id))) return Place::free;

  const std::optional<sim::Replay> brought = replay_in(bytes);
  std::optional<sim::Replay> here = run ? replay_in(*run) : std::nullopt;
  if (!run) read_save(files_, id, [&](sim::Replay save) { here = std::move(save); });
  return brought && here && leads_to(*brought, *here) ? Place::has_it : Place::has_another;
}

void Import::take(const std::string& key) {
  const std::string folder = key.substr(0, key.find('/'));
  const std::string own_id = ids_in(folder, {key}).front();
  std::string bytes = std::move(backup_.entries.at(key));
  if (files_.read(key) == bytes) return;
  const bool doubted = folder == "runs" && submit_to_judge(bytes);
  // Named for what it holds, so that importing it again adds no third copy.
  const std::string suffix = "-" + hash_text(Hasher().add(bytes).value()).substr(0, 4);
  std::string id = own_id;
  Place place = place_of(folder, id, bytes);
  while (place == Place::has_another) place = place_of(folder, id += suffix, bytes);
  if (place == Place::has_it) return;

  const auto rival = backup_.entries.find(key_in("rivals", own_id));
  if (folder == "saves" && rival != backup_.entries.end()) write(key_in("rivals", id), std::move(rival->second), {});
  write(key_in(folder, id), std::move(bytes), {.added = 1, .beside = id != own_id ? 1 : 0, .doubted = doubted ? 1 : 0});
}

// Straight to the storage, since what fails is reported and not tried again: the player still has the file.
void Import::write(const std::string& key, std::string bytes, Tally if_written) {
  files_.storage().write(key, std::move(bytes), [tally = tally_, more = std::move(if_written)](const auto& problem) {
    if (problem) {
      ++tally->failed;
      tally->problem = *problem;
      return;
    }
    tally->added += more.added;
    tally->beside += more.beside;
    tally->doubted += more.doubted;
  });
}

}  // namespace clew::store
