#include "store/files.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace clew::store {

void Files::tell_once(const std::string& key, Trouble trouble, const std::string& cause) {
  if (told_.insert(key).second) notices_.push_back({trouble, storage_.where(key), cause});
}

std::optional<std::string> Files::read(const std::string& key) {
  const auto waiting = unwritten_.find(key);
  return waiting != unwritten_.end() && !waiting->second.change ? waiting->second.bytes : storage_.read(key);
}

bool Files::load(const std::string& key, const std::function<void(std::string_view)>& parse) {
  std::optional<std::string> bytes;
  try {
    bytes = read(key);
  } catch (const Error& error) {
    tell_once(key, Trouble::unreadable, error.cause());
  }
  if (!bytes) return false;
  try {
    parse(*bytes);
    return true;
  } catch (const Error& fault) {
    if (fault.is_of_unknown()) {
      newer_.insert(key);
      tell_once(key, Trouble::newer, fault.cause());
      return false;
    }
    try {
      const std::string aside = storage_.where(storage_.set_aside(key));
      notices_.push_back({Trouble::damaged, storage_.where(key), fault.cause(), aside});
    } catch (const Error& stuck) {
      tell_once(key, Trouble::unreadable, fault.cause() + "; " + stuck.cause());
    }
  }
  return false;
}

std::vector<std::string> Files::list(const std::string& folder) {
  std::vector<std::string> keys;
  try {
    keys = storage_.list(folder);
  } catch (const Error& error) {
    // What keeps one folder from being read usually keeps them all.
    if (told_.insert(error.cause()).second) tell_once(folder, Trouble::unreadable, error.cause());
  }
  for (const auto& [key, write] : unwritten_) {
    const auto place = std::ranges::lower_bound(keys, key);
    if (key.starts_with(folder + "/") && (place == keys.end() || *place != key)) keys.insert(place, key);
  }
  return keys;
}

void Files::save(const std::string& key, std::string bytes, std::function<void()> then) {
  begin(key, {.bytes = std::move(bytes), .then = std::move(then)});
}

void Files::change(const std::string& key, platform::Storage::Change change, std::function<void()> then) {
  begin(key, {.change = std::move(change), .then = std::move(then)});
}

void Files::remove(const std::string& key) {
  if (newer_.contains(key)) return;
  unwritten_.erase(key);
  failing_.erase(key);
  storage_.remove(key);
}

void Files::retry() {
  for (auto& [key, write] : unwritten_) {
    if (write.failed) send(key, write);
  }
}

void Files::begin(const std::string& key, Write write) {
  if (!newer_.contains(key)) send(key, unwritten_[key] = std::move(write));
}

void Files::send(const std::string& key, Write& write) {
  write.number = ++writes_;
  write.failed = false;
  const auto done = [this, key, number = write.number](const auto& problem) { finish(key, number, problem); };
  if (write.change) {
    storage_.update(key, write.change, done);
  } else {
    storage_.write(key, write.bytes, done);
  }
}

void Files::finish(const std::string& key, int64_t number, const std::optional<std::string>& problem) {
  const auto found = unwritten_.find(key);
  if (found == unwritten_.end()) return;
  if (problem && failing_.empty()) notices_.push_back({Trouble::unwritable, storage_.where(key), *problem});
  if (problem) {
    failing_.insert(key);
  } else {
    failing_.erase(key);
  }
  if (found->second.number != number) return;
  found->second.failed = problem.has_value();
  if (problem) return;
  const std::function<void()> then = std::move(found->second.then);
  unwritten_.erase(found);
  if (then) then();
}

std::vector<Notice> Files::take_notices() { return std::exchange(notices_, {}); }

}  // namespace clew::store
