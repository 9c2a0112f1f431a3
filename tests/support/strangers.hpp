// What is done with a stranger's replay or save, given without its first line so that no checksum stands in the way.
#pragma once

#include <functional>

#include "core/random.hpp"
#include "sim/run.hpp"

namespace clew::test {

/// Anything that a device could send, and choices that may not be on offer.
inline sim::Input random_input(Random& random) {
  sim::Input input{{static_cast<uint8_t>(random.below(128))}};
  input.look_x = Angle::degrees(random.between(-20, 20));
  input.look_y = Angle::degrees(random.between(-5, 5));
  if (random.chance(1, 4)) input.stick_x = static_cast<int8_t>(random.between(-127, 127));
  if (random.chance(1, 4)) input.stick_y = static_cast<int8_t>(random.between(-127, 127));
  input.choice = random.between(-1, 8);
  return input;
}

/// Loads it and steps 600 ticks. False if it is refused, which is the only way in which it may fail.
inline bool survives(std::string_view body, const std::function<const sim::Rulebook&(std::string_view)>& rules_of) {
  constexpr int32_t ticks = 600;
  std::optional<sim::Run> run;
  sim::InputLog inputs;
  try {
    sim::Replay replay = sim::read_replay(sim::seal(sim::replay_format, std::string(body)));
    const sim::Rulebook& rules = rules_of(replay.setup.game);
    if (replay.snapshot.is_null()) {
      inputs = replay.inputs;
      run.emplace(rules, replay.setup);
    } else {
      run.emplace(rules, std::move(replay));
    }
  } catch (const Error&) {
    return false;
  }
  Random random;
  sim::Input held;
  for (int32_t tick = 0; tick < ticks; ++tick) {
    if (tick % 20 == 0) held = random_input(random);
    run->step(tick < inputs.size() ? inputs[tick] : sim::Inputs(held));
    run->game().events();
  }
  run->game().report();
  run->game().result();
  return true;
}

inline std::string body_of(const sim::Replay& replay) {
  return std::string(sim::unseal(sim::replay_format, sim::write_replay(replay)));
}

}  // namespace clew::test
