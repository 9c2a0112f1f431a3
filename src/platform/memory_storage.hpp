// Storage that lasts as long as the program.
#pragma once

#include <map>
#include <set>

#include "platform/storage.hpp"

namespace clew::platform {

class MemoryStorage : public Storage {
 public:
  std::optional<std::string> read(const std::string& key) override;
  std::vector<std::string> list(const std::string& folder) override;
  void write(const std::string& key, std::string bytes, Done done) override;
  void update(const std::string& key, Change change, Done done) override;
  void remove(const std::string& key) override { entries_.erase(key); }
  void poll() override;
  void flush() override;
  std::string set_aside(const std::string& key) override;
  std::unique_ptr<Lock> lock(const std::string& key) override;
  std::string where(const std::string& key) const override { return key; }

 protected:
  void report(Done done, std::optional<std::string> problem);

  std::map<std::string, std::string> entries_;

 private:
  std::vector<std::pair<Done, std::optional<std::string>>> reports_;
  std::set<std::string> locked_;
};

}  // namespace clew::platform
