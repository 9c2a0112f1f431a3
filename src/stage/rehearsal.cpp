#include "stage/rehearsal.hpp"

namespace clew::stage {
namespace {

constexpr Ticks lead_in = seconds(4);

}  // namespace

Rehearsal::Rehearsal(const Cartridge& cartridge, const sim::Setup& setup, std::string_view skill)
    : cartridge_(cartridge), run_(cartridge.rules, setup), bot_(cartridge.make_bot(skill, setup.seed)) {}

Rehearsal::Rehearsal(const Cartridge& cartridge, sim::Replay replay)
    : cartridge_(cartridge), run_(cartridge.rules, replay.setup), inputs_(std::move(replay.inputs)) {}

bool Rehearsal::finished() const { return bot_ ? game().over() : run_.inputs().size() >= inputs_.size(); }

bool Rehearsal::step() {
  if (finished()) return false;
  run_.step(bot_ ? sim::next_input(game(), *bot_, sim::longest_bot_run) : inputs_[run_.inputs().size()]);
  return true;
}

void Rehearsal::run_to(Ticks tick) {
  while (game().tick() < tick && step()) {
  }
}

Show& Rehearsal::open(const Stage& stage, Ticks tick) {
  run_to(tick - lead_in);
  show_.emplace(stage, cartridge_, game());
  while (game().tick() < tick && !finished()) {
    show_->hurry();
    step();
    show_->view().observe();
    show_->linger(1.F / ticks_per_second);
  }
  return *show_;
}

void Rehearsal::advance(float seconds) {
  show_->advance(seconds, [&] { return step(); });
}

}  // namespace clew::stage
