// Where stored data lives: bytes by key. A key looks like a path: "runs/knight/3f2a.clew".
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace clew::platform {

class Storage {
 public:
  /// Told why a write failed, or nothing if it did not.
  using Done = std::function<void(const std::optional<std::string>& problem)>;
  using Change = std::function<std::string(const std::optional<std::string>& old_bytes)>;

  /// Held until it is destroyed, or its window is.
  struct Lock {
    virtual ~Lock() = default;
  };

  virtual ~Storage() = default;

  /// Both see every write made so far. Both throw an Error if they cannot tell. `read` gives nothing for a missing key.
  virtual std::optional<std::string> read(const std::string& key) = 0;
  /// Every key under `folder`, sorted.
  virtual std::vector<std::string> list(const std::string& folder) = 0;

  /// Changes happen in order, each whole or not at all, and may finish later. `done` is called from `poll`.
  virtual void write(const std::string& key, std::string bytes, Done done) = 0;
  /// No other window writes the key between the read and the write. `change` may run on another thread, and may throw.
  virtual void update(const std::string& key, Change change, Done done) = 0;
  virtual void remove(const std::string& key) = 0;
  virtual void poll() = 0;
  /// Waits, where the platform can, until every change is finished and reported.
  virtual void flush() = 0;

  /// Moves a damaged entry to where nothing will overwrite it, and gives its new key. Throws an Error if it cannot.
  virtual std::string set_aside(const std::string& key) = 0;
  /// Null while another window holds it.
  virtual std::unique_ptr<Lock> lock(const std::string& key) = 0;
  /// What to call the entry in a message.
  virtual std::string where(const std::string& key) const = 0;

 protected:
  /// The first key under damaged/ that is not `taken`.
  static std::string key_aside(const std::string& key, const std::function<bool(const std::string&)>& taken) {
    std::string aside = "damaged/" + key;
    for (int copy = 2; taken(aside); ++copy) aside = "damaged/" + key + "." + std::to_string(copy);
    return aside;
  }
};

}  // namespace clew::platform
