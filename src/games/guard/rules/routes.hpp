// The network of waypoints, and the routes planned on it.
#pragma once

#include <optional>

#include "games/guard/rules/labyrinth.hpp"

namespace clew::guard {

/// Waypoints stand on every second block of every second row. Neighbours are linked where no wall parts them.
constexpr bool is_waypoint(Tile tile) { return tile.x % 2 != 0 && tile.y % 2 != 0; }

/// Over the network outside the court, which is a grid of half the maze's size.
maze::Flood flood_waypoints(const Labyrinth& maze, const maze::Walls& walls, Tile from,
                            std::optional<Tile> barred = std::nullopt);

/// The shortest way from a waypoint through each of the court's doors, to the first block inside. None of them passes
/// `barred`. In a drawn maze they go from any block through the nearest doors, nearest first, repeated to make up
/// four; they are empty if no door can be reached.
std::array<Path, gate_count> ways_to_doors(const Labyrinth& maze, const maze::Walls& walls, Tile from,
                                           std::optional<Tile> barred = std::nullopt);

/// Between two blocks of the court, both included.
Path way_across_court(const Labyrinth& maze, Tile from, Tile to);

/// Measures `from_her` too.
void plan_routes(Labyrinth& maze);

}  // namespace clew::guard
