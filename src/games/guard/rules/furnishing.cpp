#include "games/guard/rules/furnishing.hpp"

#include <algorithm>

#include "games/guard/rules/routes.hpp"

namespace clew::guard {
namespace {

constexpr int32_t passage_count = 3;
/// In steps from Ariadne.
constexpr int32_t nearest_mouth = 11;
constexpr int32_t farthest_inner_mouth = 18;
constexpr int32_t usual_outer_mouth = 28;

Tile rotated(Tile offset, size_t quarters) {
  for (; quarters > 0; --quarters) offset = {-offset.y, offset.x};
  return offset;
}

bool can_be_mouth(const Labyrinth& maze, Tile tile) {
  constexpr int32_t spacing = 4;
  const Tile door = step(tile, Direction::north);
  const auto is_near = [&](const Passage& passage) {
    return chebyshev(passage.mouths[0], tile) < spacing || chebyshev(passage.mouths[1], tile) < spacing;
  };
  return is_waypoint(tile) && !maze.in_precinct(tile) && !is_open(maze.walls, door) &&
         std::ranges::count(maze.cracks, door) + std::ranges::count(maze.springs, tile) == 0 &&
         std::ranges::none_of(maze.passages, is_near);
}

}  // namespace

void place_springs(Labyrinth& maze, Random random) {
  for (size_t quarter = 0; quarter < 4; ++quarter) {
    const Tile offset = random.pick(std::array<Tile, 4>{{{5, 7}, {7, 5}, {3, 7}, {7, 3}}});
    maze.springs.push_back(maze.centre() + rotated(offset, quarter));
  }
}

void place_landmarks(Labyrinth& maze, Random random) {
  constexpr std::array<Tile, 3> rings{{{0, 8}, {8, 8}, {14, 8}}};
  for (int32_t ring = 0; ring < std::ssize(rings) && rings[ring].x < maze.centre().x; ++ring) {
    auto emblems = every<Emblem>;
    random.shuffle(emblems);
    for (size_t quarter = 0; quarter < emblems.size(); ++quarter) {
      maze.landmarks.push_back({maze.centre() + rotated(rings[ring], quarter), emblems[quarter], ring});
    }
  }
}

void dig_passages(Labyrinth& maze, Random& random) {
  std::vector<Tile> outer;
  for (const auto& of_gate : maze.routes) {
    for (const Path& route : of_gate) outer.insert(outer.end(), route.begin(), route.end());
  }
  std::vector<Tile> inner = open_tiles(maze.walls);
  std::erase_if(outer, [&](Tile tile) { return !can_be_mouth(maze, tile); });
  int32_t farthest = 0;
  for (const Tile tile : outer) farthest = std::max(farthest, maze.from_her[tile]);
  std::erase_if(outer, [&](Tile tile) { return maze.from_her[tile] < std::min(usual_outer_mouth, farthest); });
  std::erase_if(inner, [&](Tile tile) {
    return maze.from_her[tile] < nearest_mouth || maze.from_her[tile] > farthest_inner_mouth;
  });
  for (int32_t count = 0; count < passage_count; ++count) {
    for (std::vector<Tile>* tiles : {&outer, &inner}) {
      std::erase_if(*tiles, [&](Tile tile) { return !can_be_mouth(maze, tile); });
      if (tiles->empty()) return;
    }
    const Tile far = random.pick(outer);
    maze.passages.push_back({{far, random.pick(inner)}});
  }
}

}  // namespace clew::guard
