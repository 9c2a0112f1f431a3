#include "maze/distances.hpp"

namespace clew::maze {
namespace {

Flood flood_all(const Walls& walls, std::span<const Tile> sources) {
  Flood flood;
  flood.spread(
      walls.area(), sources, [&](Tile /*from*/, Tile to) { return is_open(walls, to); }, [](Tile) { return false; });
  return flood;
}

}  // namespace

void Flood::reset(const Area& area) {
  if (distances_.area() == area) {
    for (const Tile tile : reached_) distances_[tile] = unreachable;
  } else {
    distances_ = Distances::filled(area.w, area.h, unreachable);
    came_by_ = Grid<Direction>::like(distances_);
  }
  reached_.clear();
}

Path Flood::path_to(Tile goal) const {
  Path path(distances_.at_or(goal, unreachable) + 1);
  for (size_t left = path.size(); left > 0; --left) {
    path[left - 1] = goal;
    goal = step(goal, opposite(came_by_[goal]));
  }
  return path;
}

Distances distances_from(const Walls& walls, std::span<const Tile> sources) {
  return flood_all(walls, sources).distances();
}

Distances distances_from(const Walls& walls, Tile source) { return distances_from(walls, std::span(&source, 1)); }

Path shortest_path(const Walls& walls, Tile from, Tile to) {
  Flood flood;
  flood.spread(
      walls.area(), from, [&](Tile /*last*/, Tile next) { return is_open(walls, next); },
      [&](Tile tile) { return tile == to; });
  return flood.path_to(to);
}

std::optional<Direction> downhill(const Distances& distances, Tile from) {
  const int32_t here = distances.at_or(from, unreachable);
  if (here <= 0) return std::nullopt;
  for (const Direction direction : directions) {
    if (distances.at_or(step(from, direction), unreachable) == here - 1) return direction;
  }
  return std::nullopt;
}

bool is_connected(const Walls& walls) {
  const std::vector<Tile> open = open_tiles(walls);
  return open.empty() || flood_all(walls, std::span(open).first(1)).reached().size() == open.size();
}

}  // namespace clew::maze
