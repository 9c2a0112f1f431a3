#include "maze/generators.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "maze/backtracker.hpp"
#include "maze/braiding.hpp"
#include "maze/dungeon.hpp"
#include "maze/perfect.hpp"

namespace clew::maze {
namespace {

Walls carve_perfect(Algorithm algorithm, int32_t width, int32_t height, Random& random) {
  switch (algorithm) {
    case Algorithm::prim: return carve_prim(width, height, random);
    case Algorithm::kruskal: return carve_kruskal(width, height, random);
    case Algorithm::wilson: return carve_wilson(width, height, random);
    case Algorithm::eller: return carve_eller(width, height, random);
    case Algorithm::growing_tree: return carve_growing_tree(width, height, random);
    case Algorithm::division: return carve_division(width, height, random);
    default: return carve_backtracker(width, height, random);
  }
}

Walls carve(const Recipe& recipe, Random& random) {
  if (recipe.algorithm == Algorithm::rooms) return carve_dungeon(recipe.width, recipe.height, recipe.braid, random);
  Walls odd = carve_perfect(recipe.algorithm, (recipe.width - 1) | 1, (recipe.height - 1) | 1, random);
  braid(odd, recipe.braid, random);
  if (odd.width == recipe.width && odd.height == recipe.height) return odd;
  Walls walls = Walls::filled(recipe.width, recipe.height, Block::wall);
  for (int32_t y = 0; y < odd.height; ++y) std::copy_n(&odd[{0, y}], odd.width, &walls[{0, y}]);
  return walls;
}

}  // namespace

Layout generate(const Recipe& recipe, Random& random) {
  require(recipe.width >= smallest_side && recipe.height >= smallest_side, "a maze is at least 3x3 blocks");
  Layout layout{carve(recipe, random)};
  const auto nearest_floor = [&](Tile corner, int32_t inwards) {
    for (int32_t steps = 0;; ++steps) {
      for (int32_t x = 0; x <= steps; ++x) {
        const Tile tile = corner + Tile{inwards * x, inwards * (steps - x)};
        if (is_open(layout.walls, tile)) return tile;
      }
    }
  };
  layout.start = nearest_floor({0, 0}, 1);
  const Tile exit = nearest_floor({recipe.width - 1, recipe.height - 1}, -1);
  if (exit != layout.start) layout.exits.push_back(exit);
  return layout;
}

}  // namespace clew::maze
