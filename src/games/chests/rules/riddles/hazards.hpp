// The rules that the depths change: shifting walls, the warden, the flood and the ice. The liar is the clue writer's.
#pragma once

#include "games/chests/rules/events.hpp"
#include "games/chests/rules/state.hpp"

namespace clew::chests {

bool has_hazard(const Config& config, int32_t level, Hazard hazard);
/// The shortest way from each stop to the next, and from the last to the first.
maze::Path round_through(const maze::Walls& walls, const std::vector<Tile>& stops);

/// Fills in the puzzle's `walls` and `round`. Whichever walls stand, every block can be reached.
void place_hazards(const Config& config, int32_t level, const Ids& ids, Puzzle& puzzle);

/// Whether a wall, a chest or a shifting wall is in the way there.
bool is_blocked(const State& state, Tile tile);
/// None rises under the player.
void shift_walls(const Config& config, State& state, Events& events);

struct Warden {
  Point at;
  /// The place in the round of the block that he has last passed.
  size_t stage = 0;
};
std::optional<Warden> warden_of(const Config& config, const State& state);
void meet_warden(const Config& config, State& state, Events& events);

/// Moves the player, as far as water and ice let a `meant` move be made.
void wade_or_slide(const Config& config, State& state, Point meant);
bool washes_chalk(const Config& config, const State& state);
void wash_chalk(const Config& config, State& state);

}  // namespace clew::chests
