// The Thread's trials, in the order in which they are told: a night is one trial of each game.
#pragma once

#include <string>
#include <vector>

#include "catalog/trial_file.hpp"

namespace clew::catalog {

constexpr int32_t chapter_count = 5;

/// Its file is games/<game>/trials/<night>-<id>.trial.
struct ThreadTrial {
  std::string id;
  std::string game;
  /// Both from 1. The first and last chapters are one night each, and the others two.
  int32_t night = 1;
  int32_t chapter = 1;
  std::string path;

  TrialFile read() const;
};

std::vector<ThreadTrial> thread_trials();

/// By its id, in any letter case.
std::optional<ThreadTrial> find_thread_trial(std::string_view id);

}  // namespace clew::catalog
