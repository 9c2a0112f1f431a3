// The mazes and trials on the workshop's table, each stored as it is drawn.
#pragma once

#include <memory>
#include <optional>

#include "catalog/trial_file.hpp"
#include "sim/envelope.hpp"
#include "store/files.hpp"

namespace clew::store {

/// The first holds the rows of a maze, and the second the text of a trial.
constexpr sim::Format draft_format{"draft", 1};
constexpr sim::Format trial_draft_format{"draft", 2};

struct Draft {
  /// Of one length.
  std::vector<std::string> rows;
  /// Its maze is those rows.
  std::optional<catalog::TrialFile> trial;
};

class Drafts {
 public:
  explicit Drafts(Files& files) : files_(files) {}

  /// Oldest first.
  std::vector<std::string> ids() const;
  /// Nothing for a draft that is gone or damaged.
  std::optional<Draft> read(const std::string& id) const;

  /// Takes the right to write a draft, and gives up the one before. False while another window has it.
  bool claim(const std::string& id);
  void write(const std::string& id, const Draft& draft) const;
  void remove(const std::string& id) const;

 private:
  Files& files_;
  std::unique_ptr<platform::Storage::Lock> lock_;
};

}  // namespace clew::store
