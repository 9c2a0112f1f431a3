// Lantern Deep's rules, in the shape that the engine plays.
#pragma once

#include "games/deep/rules/events.hpp"
#include "sim/game.hpp"

namespace clew::deep {

struct Rules {
  using Config = deep::Config;
  using State = deep::State;
  using Event = deep::Event;

  static Config configure(const sim::Setup& setup);
  static State start(const Config& config);
  static void step(const Config& config, State& state, const sim::Inputs& inputs, Events& events);
  static std::optional<sim::Outcome> outcome(const State& state);
  static std::vector<std::string_view> offered(const Config& config, const State& state);

  static sim::Tally tally(const Config& config, const State& state);
  static Value report(const Config& config, const State& state);
  static sim::Level level(const Config& config, int32_t number);

  static void validate(const Config& config, const State& state);
};

const sim::Rulebook& rulebook();

}  // namespace clew::deep
