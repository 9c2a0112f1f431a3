// The string of eggs, whose length is State::collected: how it grows, scatters and hatches.
#pragma once

#include "games/deep/rules/events.hpp"

namespace clew::deep {

/// What a string of `eggs` scores at home.
int32_t worth_of(const Homecoming& run, int32_t eggs);

void gather_eggs(const Config& config, State& state, Events& events);
void scatter_eggs(const Config& config, State& state, int32_t damage, Events& events);
void hatch_eggs(const Config& config, State& state, Events& events);

/// The lost egg that the scout points to, if the fish has the scout.
std::optional<Point> scouted_egg(const State& state);

}  // namespace clew::deep
