// Turns on the map, and the way from one labyrinth to the next.
#pragma once

#include "games/delve/rules/events.hpp"

namespace clew::delve {

void enter_labyrinth(const Config& config, State& state, int32_t level);
void descend(const Config& config, State& state, Events& events);

/// Each is a turn, and so may end in an ambush.
void walk(const Config& config, State& state, Direction way, Events& events);
void rest(const Config& config, State& state, Events& events);

bool is_spent(const Config& config, const State& state, const Site& site);
/// Null where there is none, or it is spent.
const Site* site_at(const Config& config, const State& state, Tile chamber);
/// Marks the one where the hero stands as beaten or used up.
void spend_site(const Config& config, State& state);
/// Monsters show from the start, and the rest once their chamber is seen.
bool is_on_map(const State& state, const Site& site);

/// The neighbour that is riskiest to step to.
Tile riskiest_step(const Config& config, const State& state);

/// Spreads from the hero over the inked map: through seen chambers, and one step beyond them.
void flood_inked_map(const Config& config, const State& state, maze::Flood& flood);

}  // namespace clew::delve
