// The rules of Blind Corners, in the shape that the engine plays.
#pragma once

#include "games/delve/rules/choices.hpp"
#include "games/delve/rules/events.hpp"
#include "sim/game.hpp"

namespace clew::delve {

struct Rules {
  using Config = delve::Config;
  using State = delve::State;
  using Event = delve::Event;

  static Config configure(const sim::Setup& setup);
  static State start(const Config& config);
  static void step(const Config& config, State& state, const sim::Input& input, Events& events);
  static std::optional<sim::Outcome> outcome(const State& state);
  static std::vector<std::string_view> offered(const Config& config, const State& state);

  static sim::Tally tally(const Config& config, const State& state);
  static Value report(const Config& config, const State& state);
  static sim::Level level(const Config& config, int32_t number);

  static void validate(const Config& config, const State& state);
};

/// `choice` must be on offer.
void apply(const Config& config, State& state, const Choice& choice, Events& events);

const sim::Rulebook& rulebook();

}  // namespace clew::delve
