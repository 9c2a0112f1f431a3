#include "platform/memory_storage.hpp"

#include <utility>

#include "core/error.hpp"

namespace clew::platform {
namespace {

class SetLock final : public Storage::Lock {
 public:
  SetLock(std::set<std::string>& locked, std::string key) : locked_(locked), key_(std::move(key)) {}
  SetLock(const SetLock&) = delete;
  ~SetLock() override { locked_.erase(key_); }

 private:
  std::set<std::string>& locked_;
  std::string key_;
};

}  // namespace

std::optional<std::string> MemoryStorage::read(const std::string& key) {
  const auto found = entries_.find(key);
  return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> MemoryStorage::list(const std::string& folder) {
  std::vector<std::string> keys;
  for (const auto& [key, bytes] : entries_) {
    if (key.starts_with(folder + "/")) keys.push_back(key);
  }
  return keys;
}

void MemoryStorage::report(Done done, std::optional<std::string> problem) {
  if (done) reports_.emplace_back(std::move(done), std::move(problem));
}

void MemoryStorage::write(const std::string& key, std::string bytes, Done done) {
  entries_[key] = std::move(bytes);
  report(std::move(done), std::nullopt);
}

void MemoryStorage::update(const std::string& key, Change change, Done done) {
  try {
    std::string bytes = change(read(key));
    write(key, std::move(bytes), done);
  } catch (const Error& error) {
    report(std::move(done), error.what());
  }
}

void MemoryStorage::poll() {
  for (const auto& [done, problem] : std::exchange(reports_, {})) done(problem);
}

void MemoryStorage::flush() {
  while (!reports_.empty()) poll();
}

std::string MemoryStorage::set_aside(const std::string& key) {
  std::string aside = key_aside(key, [&](const std::string& other) { return entries_.contains(other); });
  write(aside, read(key).value_or(""), {});
  remove(key);
  return aside;
}

std::unique_ptr<Storage::Lock> MemoryStorage::lock(const std::string& key) {
  return locked_.insert(key).second ? std::make_unique<SetLock>(locked_, key) : nullptr;
}

}  // namespace clew::platform
