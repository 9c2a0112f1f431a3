#include "games/guard/rules/routes.hpp"

namespace clew::guard {
namespace {

/// The network is a grid of its own, half the size of the maze.
Tile node_of(Tile waypoint) { return {waypoint.x / 2, waypoint.y / 2}; }
Tile waypoint_of(Tile node) { return {2 * node.x + 1, 2 * node.y + 1}; }
Tile link_between(Tile node, Tile other) { return node + other + Tile{1, 1}; }

Path blocks_along(const Path& nodes) {
  Path blocks;
  for (size_t index = 0; index < nodes.size(); ++index) {
    if (index > 0) blocks.push_back(link_between(nodes[index - 1], nodes[index]));
    blocks.push_back(waypoint_of(nodes[index]));
  }
  return blocks;
}

std::array<Path, gate_count> ways_to_drawn_doors(const Labyrinth& maze, const maze::Walls& walls, Tile from,
                                                 std::optional<Tile> barred) {
  maze::Flood flood;
  const auto can_step = [&](Tile last, Tile next) {
    return is_open(walls, next) && !maze.in_court(last) && next != barred;
  };
  flood.spread(walls.area(), from, can_step, [](Tile) { return false; });
  std::vector<Tile> inside = flood.reached();
  std::erase_if(inside, [&](Tile tile) { return !maze.in_court(tile); });
  std::array<Path, gate_count> ways;
  for (size_t index = 0; index < ways.size() && !inside.empty(); ++index)
    ways[index] = flood.path_to(inside[index % inside.size()]);
  return ways;
}

}  // namespace

maze::Flood flood_waypoints(const Labyrinth& maze, const maze::Walls& walls, Tile from, std::optional<Tile> barred) {
  const auto is_linked = [&](Tile node, Tile next) {
    const Tile link = link_between(node, next);
    return is_open(walls, link) && !maze.in_precinct(link) && link != barred;
  };
  maze::Flood flood;
  flood.spread({0, 0, walls.width / 2, walls.height / 2}, node_of(from), is_linked, [](Tile) { return false; });
  return flood;
}

std::array<Path, gate_count> ways_to_doors(const Labyrinth& maze, const maze::Walls& walls, Tile from,
                                           std::optional<Tile> barred) {
  if (maze.drawn) return ways_to_drawn_doors(maze, walls, from, barred);
  const maze::Flood flood = flood_waypoints(maze, walls, from, barred);
  std::array<Path, gate_count> ways;
  for (const Direction side : maze::directions) {
    const Tile door = maze.doors[index_of(side)];
    Path& way = ways[index_of(side)];
    way = blocks_along(flood.path_to(node_of(step(door, side))));
    way.insert(way.end(), {door, step(door, opposite(side))});
  }
  return ways;
}

Path way_across_court(const Labyrinth& maze, Tile from, Tile to) {
  maze::Flood flood;
  flood.spread(
      maze.walls.area(), from, [&](Tile, Tile next) { return maze.in_court(next) && is_open(maze.walls, next); },
      [&](Tile tile) { return tile == to; });
  return flood.path_to(to);
}

void plan_routes(Labyrinth& maze) {
  maze.from_her = maze::distances_from(maze.walls, maze.centre());
  for (const Direction side : maze::directions) {
    const Tile gate = maze.gates[index_of(side)];
    auto& routes = maze.routes[index_of(side)];
    routes = ways_to_doors(maze, maze.walls, maze.drawn ? gate : step(gate, opposite(side)));
    for (Path& route : routes) {
      const Path rest = way_across_court(maze, route.back(), maze.centre());
      if (!maze.drawn) route.insert(route.begin(), gate);
      route.insert(route.end(), rest.begin() + 1, rest.end());
    }
  }
}

}  // namespace clew::guard
