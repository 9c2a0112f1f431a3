// Storage that can be made full, and that counts what it is given.
#pragma once

#include "platform/memory_storage.hpp"

namespace clew::test {

struct FillableStorage : platform::MemoryStorage {
  void write(const std::string& key, std::string bytes, Done done) override {
    if (full) return report(std::move(done), "no space left");
    last_size = bytes.size();
    MemoryStorage::write(key, std::move(bytes), std::move(done));
  }

  bool full = false;
  size_t last_size = 0;
};

}  // namespace clew::test
