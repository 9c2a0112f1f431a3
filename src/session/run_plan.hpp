// What a person is about to play.
#pragma once

#include <memory>
#include <string>

#include "catalog/setups.hpp"
#include "platform/platform.hpp"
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
};

/// On a new seed.
RunPlan fresh_plan(platform::Platform& platform, const sim::GameDefinition& game, const catalog::Variant& variant = {});
RunPlan daily_plan(platform::Platform& platform, const sim::GameDefinition& game);
/// By the rival's own revision, mode and twists.
RunPlan race_plan(sim::Replay rival);

}  // namespace clew::session
