#include "stage/view/autoplay.hpp"

namespace clew::stage {
namespace {

constexpr Ticks lead_in = seconds(4);

}  // namespace

Autoplay::Autoplay(const sim::GameDefinition& definition, const sim::Setup& setup, std::string_view skill)
    : definition_(definition), run_(definition.rules, setup), bot_(definition.make_bot(skill, setup.seed)) {}

Autoplay::Autoplay(const sim::GameDefinition& definition, sim::Replay replay)
    : definition_(definition), run_(definition.rules, replay.setup), inputs_(std::move(replay.inputs)) {}

bool Autoplay::finished() const { return bot_ ? game().over() : run_.inputs().size() >= inputs_.size(); }

bool Autoplay::step() {
  if (finished()) return false;
  run_.step(bot_ ? sim::next_input(game(), *bot_, sim::longest_bot_run) : inputs_[run_.inputs().size()]);
  return true;
}

void Autoplay::run_to(Ticks tick) {
  while (game().tick() < tick && step()) {
  }
}

ViewRunner& Autoplay::open(const Stage& stage, MakeView make_view, Ticks tick) {
  run_to(tick - lead_in);
  Stage with_inputs = stage;
  with_inputs.inputs = &run_.inputs();
  runner_.emplace(with_inputs, definition_, make_view, game());
  while (game().tick() < tick && !finished()) {
    runner_->hurry();
    step();
    runner_->view().observe();
    runner_->linger(1.F / ticks_per_second);
  }
  return *runner_;
}

void Autoplay::advance(float seconds) {
  runner_->advance(seconds, [&] { return step(); });
}

}  // namespace clew::stage
