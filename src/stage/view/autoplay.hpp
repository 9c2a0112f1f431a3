// A bot's run or a replay, shown with nobody at the controls: for pictures, recordings, benchmarks and previews.
#pragma once

#include <optional>

#include "sim/bot_seats.hpp"
#include "sim/run.hpp"
#include "stage/view/view_runner.hpp"

namespace clew::stage {

class Autoplay {
 public:
  Autoplay(const sim::GameDefinition& definition, const sim::Setup& setup, const sim::Skills& skills);
  Autoplay(const sim::GameDefinition& definition, const sim::Setup& setup, std::string_view skill)
      : Autoplay(definition, setup, sim::Skills{std::string(skill), std::string(skill)}) {}
  Autoplay(const sim::GameDefinition& definition, sim::Replay replay);

  const sim::GameDefinition& definition() const { return definition_; }
  const sim::Run& run() const { return run_; }
  /// Only before `open`, and the last thing that is done with it.
  sim::Run take_run() { return std::move(run_); }
  const sim::Game& game() const { return run_.game(); }
  bool finished() const;

  /// Plays on unseen, to `tick` or the run's end. Only before `open`.
  void run_to(Ticks tick);
  /// Makes the view. It sees the last few seconds before `tick`, so that what they started is still in the air.
  ViewRunner& open(const Stage& stage, MakeView make_view, Ticks tick, std::optional<sim::Seat> only = {});
  void advance(float seconds);
  ViewRunner& runner() { return *runner_; }

 private:
  bool step();

  const sim::GameDefinition& definition_;
  sim::Run run_;
  std::optional<sim::BotSeats> bots_;
  sim::InputLog inputs_;
  std::optional<ViewRunner> runner_;
};

}  // namespace clew::stage
