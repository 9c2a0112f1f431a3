#include "sim/verify.hpp"

namespace clew::sim {

std::optional<Ticks> first_difference(const Rulebook& rules, const Replay& replay) {
  const std::unique_ptr<Game> game = rules.start(replay.setup);
  for (int32_t index = 0; index < replay.inputs.size(); ++index) {
    const Input& input = replay.inputs[index];
    if (game->over() && input.request != Request::retry) return game->tick();
    game->step(input);
    if (input.request != Request::none || game->tick() % ticks_per_second != 0) continue;
    const auto second = static_cast<size_t>(game->tick() / ticks_per_second - 1);
    if (second >= replay.hashes.size() || replay.hashes[second] != static_cast<uint32_t>(game->hash())) {
      return game->tick();
    }
  }
  if (game->result() != replay.result) return game->tick();
  return std::nullopt;
}

}  // namespace clew::sim
