// The rules of Ariadne's Keeper, in the shape that the engine plays.
#pragma once

#include "games/guard/rules/events.hpp"
#include "sim/game.hpp"

namespace clew::guard {

struct Rules {
  using Config = guard::Config;
  using State = guard::State;
  using Event = guard::Event;

  static Config configure(const sim::Setup& setup);
  static State start(const Config& config);
  static void step(const Config& config, State& state, const sim::Inputs& inputs, Events& events);
  static std::optional<sim::Outcome> outcome(const State& state);
  static bool can_retry(const Config& config, const State& state);
  static std::vector<std::string_view> offered(const Config& config, const State& state);
  static void retry(const Config& config, State& state, Events& events);

  static sim::Tally tally(const Config& config, const State& state);
  static Value report(const Config& config, const State& state);
  static sim::Level level(const Config& config, int32_t number);

  static void validate(const Config& config, const State& state);
};

const sim::Rulebook& rulebook();

}  // namespace clew::guard
