// What a person is about to play.
#pragma once

#include <memory>
#include <string>

#include "catalog/setups.hpp"
#include "catalog/thread.hpp"
#include "platform/platform.hpp"
#include "sim/bot_seats.hpp"
#include "sim/replay.hpp"
#include "store/record.hpp"

namespace clew::session {

struct RunPlan {
  sim::Setup setup;
  /// Playing again keeps the seed.
  bool seed_chosen = false;
  /// The date of a daily run.
  std::string daily;
  /// The run to race.
  std::shared_ptr<const sim::Replay> rival;
  std::optional<store::Challenge> challenge;
  /// A trial's file, where it is at hand.
  std::shared_ptr<const catalog::TrialFile> file;
  /// As in the run's notes.
  std::string trial;
  std::string leg;
  /// In a mode for two.
  sim::Skills bots;
  /// Of the people in the seats, where they are known.
  sim::BySeat<std::string> names;
  /// The matches that each seat has won before this rematch.
  sim::BySeat<int32_t> wins{};
};

/// On a new seed.
RunPlan fresh_plan(platform::Platform& platform, const sim::GameDefinition& game, const catalog::Variant& variant = {});
RunPlan daily_plan(platform::Platform& platform, const sim::GameDefinition& game);
RunPlan trial_plan(catalog::TrialFile file);
RunPlan trial_plan(const catalog::ThreadTrial& trial);
/// By the rival's own revision, mode and twists. Throws an Error for a run of two seats.
RunPlan race_plan(sim::Replay rival);

}  // namespace clew::session
