// Storage with the arcade's manners: a damaged file is set aside, a newer one is left, and the player hears of each.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "platform/storage.hpp"

namespace clew::store {

CLEW_ENUM(Trouble, damaged, newer, unreadable, unwritable)

struct Notice {
  Trouble trouble;
  std::string file;
  std::string cause;
  /// Where a damaged file is now.
  std::string aside;
};

class Files {
 public:
  explicit Files(platform::Storage& storage) : storage_(storage) {}

  platform::Storage& storage() const { return storage_; }

  /// False if the entry is missing, or `parse` throws an Error.
  bool load(const std::string& key, const std::function<void(std::string_view)>& parse);

  /// `done` is told whether it worked. Of a spell of failures only the first is a notice.
  void save(const std::string& key, std::string bytes, std::function<void(bool)> done = {});
  void change(const std::string& key, platform::Storage::Change change, std::function<void(bool)> done = {});

  std::vector<Notice> take_notices();

 private:
  platform::Storage::Done reporting(const std::string& key, std::function<void(bool)> done);
  void tell_once(const std::string& key, Trouble trouble, const std::string& cause);

  platform::Storage& storage_;
  std::vector<Notice> notices_;
  std::set<std::string> told_;
  std::set<std::string> failing_;
};

}  // namespace clew::store
