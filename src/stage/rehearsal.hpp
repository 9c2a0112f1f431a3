// A bot's run or a replay, shown with nobody at the controls: for pictures, recordings, benchmarks and previews.
#pragma once

#include <optional>

#include "sim/run.hpp"
#include "stage/show.hpp"

namespace clew::stage {

class Rehearsal {
 public:
  Rehearsal(const Cartridge& cartridge, const sim::Setup& setup, std::string_view skill);
  Rehearsal(const Cartridge& cartridge, sim::Replay replay);

  const Cartridge& cartridge() const { return cartridge_; }
  const sim::Run& run() const { return run_; }
  /// Only before `open`, and the last thing that is done with it.
  sim::Run take_run() { return std::move(run_); }
  const sim::Game& game() const { return run_.game(); }
  bool finished() const;

  /// Plays on unseen, to `tick` or the run's end. Only before `open`.
  void run_to(Ticks tick);
  /// Makes the view. It sees the last few seconds before `tick`, so that what they started is still in the air.
  Show& open(const Stage& stage, Ticks tick);
  void advance(float seconds);
  Show& show() { return *show_; }

 private:
  bool step();

  const Cartridge& cartridge_;
  sim::Run run_;
  std::unique_ptr<sim::Player> bot_;
  sim::InputLog inputs_;
  std::optional<Show> show_;
};

}  // namespace clew::stage
