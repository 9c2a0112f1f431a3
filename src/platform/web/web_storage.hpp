// Stored data in a browser. web/storage.js does the work, in IndexedDB.
#pragma once

#include <emscripten/val.h>

#include <map>

#include "platform/storage.hpp"

namespace clew::platform {

/// A Uint8Array of its own, which stays valid when the program's memory grows.
emscripten::val to_byte_array(std::string_view bytes);

class WebStorage final : public Storage {
 public:
  explicit WebStorage(emscripten::val store) : store_(std::move(store)) {}

  std::optional<std::string> read(const std::string& key) override;
  std::vector<std::string> list(const std::string& folder) override;
  void write(const std::string& key, std::string bytes, Done done) override;
  void update(const std::string& key, Change change, Done done) override;
  void remove(const std::string& key) override;
  void poll() override;
  /// A page cannot wait. The changes under way are finished all the same, and no one is told.
  void flush() override;
  std::string set_aside(const std::string& key) override;
  std::unique_ptr<Lock> lock(const std::string& key) override;
  std::string where(const std::string& key) const override { return key; }

 private:
  int ticket_for(Done done);

  emscripten::val store_;
  std::map<int, Done> waiting_;
  int last_ticket_ = 0;
};

}  // namespace clew::platform
