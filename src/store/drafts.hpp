// The mazes on the workshop's table, each stored as it is drawn.
#pragma once

#include <memory>
#include <optional>

#include "sim/envelope.hpp"
#include "store/files.hpp"

namespace clew::store {

constexpr sim::Format draft_format{"draft", 1};

class Drafts {
 public:
  explicit Drafts(Files& files) : files_(files) {}

  /// Oldest first.
  std::vector<std::string> ids() const;
  /// Rows of one length. Nothing for a draft that is gone or damaged.
  std::optional<std::vector<std::string>> read(const std::string& id) const;

  /// Takes the right to write a draft, and gives up the one before. False while another window has it.
  bool claim(const std::string& id);
  void write(const std::string& id, const std::vector<std::string>& rows) const;
  void remove(const std::string& id) const;

 private:
  Files& files_;
  std::unique_ptr<platform::Storage::Lock> lock_;
};

}  // namespace clew::store
