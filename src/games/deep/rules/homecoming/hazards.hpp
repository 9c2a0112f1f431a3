// What each reef has of its own: blooms, nets and vents, and the creatures that live only there.
#pragma once

#include "games/deep/rules/events.hpp"

namespace clew::deep {

/// Blooms in the forest, and nets in the wreck.
void lay_hazards(const Tuning& tuning, ReefKind kind, Reef& reef, Random& random);
/// The hunters, the shrimps and the vents.
void add_natives(const Tuning& tuning, ReefKind kind, const Reef& reef, State& state, Random& random);

void work_hazards(const Config& config, State& state, Events& events);

}  // namespace clew::deep
