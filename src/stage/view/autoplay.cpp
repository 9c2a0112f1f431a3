#include "stage/view/autoplay.hpp"

namespace clew::stage {
namespace {

constexpr Ticks lead_in = seconds(4);

}  // namespace

Autoplay::Autoplay(const sim::GameDefinition& definition, const sim::Setup& setup, const sim::Skills& skills)
    : definition_(definition),
      run_(definition.rules, setup),
      bots_(std::in_place, definition, setup, skills, setup.seed) {}

Autoplay::Autoplay(const sim::GameDefinition& definition, sim::Replay replay)
    : definition_(definition), run_(definition.rules, replay.setup), inputs_(std::move(replay.inputs)) {}

bool Autoplay::finished() const { return bots_ ? game().over() : run_.inputs().size() >= inputs_.size(); }

bool Autoplay::step() {
  if (finished()) return false;
  run_.step(bots_ ? bots_->decide_until(game(), sim::longest_bot_run) : inputs_[run_.inputs().size()]);
  return true;
}

void Autoplay::run_to(Ticks tick) {
  while (game().tick() < tick && step()) {
  }
}

ViewRunner& Autoplay::open(const Stage& stage, MakeView make_view, Ticks tick, std::optional<sim::Seat> only) {
  run_to(tick - lead_in);
  Stage with_inputs = stage;
  with_inputs.inputs = &run_.inputs();
  runner_.emplace(with_inputs, definition_, make_view, game(), only);
  while (game().tick() < tick && !finished()) {
    runner_->hurry();
    step();
    runner_->observe();
    runner_->linger(1.F / ticks_per_second);
  }
  return *runner_;
}

void Autoplay::advance(float seconds) {
  runner_->advance(seconds, [&] { return step(); });
}

}  // namespace clew::stage
