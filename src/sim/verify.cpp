#include "sim/verify.hpp"

#include <algorithm>

namespace clew::sim {
namespace {

/// A later Clew may add details and tie-breaks, so only those that were recorded are compared.
bool bears_out(const Result& found, const Result& recorded) {
  const auto is_found = [&](const Value::Entry& detail) {
    const Value* value = found.tally.details.find(detail.key);
    return value != nullptr && *value == detail.value;
  };
  const std::vector<int32_t>& tie_breaks = recorded.tally.tie_breaks;
  return found.outcome == recorded.outcome && found.ticks == recorded.ticks && found.hash == recorded.hash &&
         found.tally.score == recorded.tally.score && std::ranges::all_of(recorded.tally.details.as_map(), is_found) &&
         std::ranges::mismatch(tie_breaks, found.tally.tie_breaks).in1 == tie_breaks.end();
}

}  // namespace

Replayed play_again(const Rulebook& rules, const Replay& replay, const std::function<void(const Game&)>& after_step) {
  const std::unique_ptr<Game> game = rules.start(replay.setup);
  std::optional<Ticks> difference;
  const auto expect = [&](bool as_recorded) {
    if (!as_recorded && !difference) difference = game->tick();
  };
  for (int32_t index = 0; index < replay.inputs.size(); ++index) {
    const Inputs& inputs = replay.inputs[index];
    expect(!game->over() || inputs.request() == Request::retry);
    game->step(inputs);
    if (after_step) after_step(*game);
    if (difference || inputs.request() != Request::none || game->tick() % ticks_per_second != 0) continue;
    const auto second = static_cast<size_t>(game->tick() / ticks_per_second - 1);
    expect(second < replay.hashes.size() && replay.hashes[second] == static_cast<uint32_t>(game->hash()));
  }
  Result result = game->result();
  expect(bears_out(result, replay.result));
  return {std::move(result), difference};
}

}  // namespace clew::sim
