#include "sim/run.hpp"

#include <utility>

namespace clew::sim {

Run::Run(const Rulebook& rules, Setup setup) : record_{std::move(setup)}, game_(rules.start(record_.setup)) {}

Run::Run(const Rulebook& rules, Replay save) : record_(std::move(save)), game_(rules.start(record_.setup)) {
  try {
    game_->restore(std::exchange(record_.snapshot, {}));
  } catch (const Error& error) {
    throw error.restated("its state is not one that the rules allow: " + error.cause(), error.file());
  }
  require(game_->tick() == record_.result.ticks, "its snapshot is from another tick than its last");
}

void Run::step(const Inputs& inputs) {
  const bool has_room = record_.inputs.size() < longest_run - 1;
  if (game_->over() && !(has_room && inputs.request() == Request::retry && game_->can_retry())) return;
  const Inputs taken = has_room ? inputs : Inputs::asking(Request::quit);
  game_->step(taken);
  record_.inputs.add(taken);
  if (taken.request() == Request::none && game_->tick() % ticks_per_second == 0) {
    record_.hashes.push_back(static_cast<uint32_t>(game_->hash()));
  }
}

Replay Run::replay() const {
  Replay replay = record_;
  replay.result = game_->result();
  return replay;
}

Replay Run::save() const {
  Replay save = replay();
  save.snapshot = game_->snapshot();
  return save;
}

Sequel Run::save_from(Bookmark from) const {
  return {from,
          {.inputs = record_.inputs.part(from.inputs, record_.inputs.size()),
           .hashes = {record_.hashes.begin() + from.hashes, record_.hashes.end()},
           .result = game_->result(),
           .notes = record_.notes,
           .snapshot = game_->snapshot()}};
}

Input next_input(const Game& game, Player& player, Ticks most_ticks) {
  return game.tick() < most_ticks ? player.decide(game) : Input{.request = Request::quit};
}

}  // namespace clew::sim
