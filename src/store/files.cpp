#include "store/files.hpp"

#include <utility>

#include "sim/envelope.hpp"

namespace clew::store {

void Files::tell_once(const std::string& key, Trouble trouble, const std::string& cause) {
  if (told_.insert(key).second) notices_.push_back({trouble, storage_.where(key), cause});
}

bool Files::load(const std::string& key, const std::function<void(std::string_view)>& parse) {
  std::optional<std::string> bytes;
  try {
    bytes = storage_.read(key);
  } catch (const Error& error) {
    tell_once(key, Trouble::unreadable, error.cause());
  }
  if (!bytes) return false;
  try {
    parse(*bytes);
    return true;
  } catch (const sim::NewerFormat& newer) {
    tell_once(key, Trouble::newer, newer.cause());
  } catch (const Error& damage) {
    try {
      const std::string aside = storage_.where(storage_.set_aside(key));
      notices_.push_back({Trouble::damaged, storage_.where(key), damage.cause(), aside});
    } catch (const Error& stuck) {
      tell_once(key, Trouble::unreadable, damage.cause() + "; " + stuck.cause());
    }
  }
  return false;
}

platform::Storage::Done Files::reporting(const std::string& key, std::function<void(bool)> done) {
  return [this, key, done = std::move(done)](const std::optional<std::string>& problem) {
    if (problem && failing_.empty()) notices_.push_back({Trouble::unwritable, storage_.where(key), *problem});
    if (problem) {
      failing_.insert(key);
    } else if (failing_.contains(key)) {
      failing_.clear();
    }
    if (done) done(!problem);
  };
}

void Files::save(const std::string& key, std::string bytes, std::function<void(bool)> done) {
  storage_.write(key, std::move(bytes), reporting(key, std::move(done)));
}

void Files::change(const std::string& key, platform::Storage::Change change, std::function<void(bool)> done) {
  storage_.update(key, std::move(change), reporting(key, std::move(done)));
}

std::vector<Notice> Files::take_notices() { return std::exchange(notices_, {}); }

}  // namespace clew::store
