// The stored files: a damaged one is set aside, a newer one is left alone, a failed write is tried again, and the
// player hears of each.
#pragma once

#include <functional>
#include <map>
#include <optional>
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

  /// These three see what is still waiting to be written. `read` throws an Error where it cannot tell.
  std::optional<std::string> read(const std::string& key);
  /// False if the entry is missing, or `parse` throws an Error.
  bool load(const std::string& key, const std::function<void(std::string_view)>& parse);
  std::vector<std::string> list(const std::string& folder);

  /// A write is kept, and tried again by `retry`, until it works or a later one replaces it. Only then is `then`
  /// called. Of a spell of failures only the first is a notice. None of these touches a file that a newer Clew wrote.
  void save(const std::string& key, std::string bytes, std::function<void()> then = {});
  void change(const std::string& key, platform::Storage::Change change, std::function<void()> then = {});
  void remove(const std::string& key);
  void retry();
  bool is_unwritten(const std::string& key) const { return unwritten_.contains(key); }

  std::vector<Notice> take_notices();

 private:
  struct Write {
    std::string bytes;
    /// In place of the bytes.
    platform::Storage::Change change;
    std::function<void()> then;
    int64_t number = 0;
    bool failed = false;
  };

  void begin(const std::string& key, Write write);
  void send(const std::string& key, Write& write);
  void finish(const std::string& key, int64_t number, const std::optional<std::string>& problem);
  void tell_once(const std::string& key, Trouble trouble, const std::string& cause);

  platform::Storage& storage_;
  std::map<std::string, Write> unwritten_;
  int64_t writes_ = 0;
  std::vector<Notice> notices_;
  std::set<std::string> told_;
  std::set<std::string> newer_;
  std::set<std::string> failing_;
};

}  // namespace clew::store
