// Who comes on each day of the siege, by which way, and how their leaders make them walk.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard::siege {

constexpr int32_t days_per_suitor = 4;

/// In the order in which they are due.
std::vector<Procession> draw_processions(const Config& config, int32_t level);

/// That of the shortest of its gate's routes, unless it strays. A surveyor takes the longest.
int32_t door_of(const Labyrinth& maze, const Procession& procession);
inline const Path& route_of(const Labyrinth& maze, const Procession& procession) {
  return maze.routes[procession.gate][door_of(maze, procession)];
}

/// Lets in the next of each procession that is due, while the maze has room.
void admit_processions(Turn& turn);

/// In blocks a second. They are more eager each day.
Fixed pace_of(const Turn& turn, const Admirer& admirer);
bool is_by_a_vine(const Siege& siege, Tile tile);

/// Every so often he stops to admire himself, and so does everyone near him.
void let_narcissus_pose(Turn& turn);

}  // namespace clew::guard::siege
