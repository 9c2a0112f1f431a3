#include "games/deep/view/caustics.hpp"

#include "maze/grid.hpp"

namespace clew::deep {
namespace {

using maze::Tile;

constexpr int size = 256;
constexpr int cells = 8;

/// Bright where `at`, in cells, is nearly as far from two of the scattered `seeds`.
float net(const maze::Grid<Vec2>& seeds, Vec2 at) {
  Vec2 nearest(cells);
  for (const Tile cell : maze::Area::around({static_cast<int>(at.x), static_cast<int>(at.y)}, 1)) {
    const float far = glm::distance(at, Vec2(cell.x, cell.y) + seeds[{cell.x % cells, cell.y % cells}]);
    nearest = far < nearest.x ? Vec2(far, nearest.x) : Vec2(nearest.x, std::min(nearest.y, far));
  }
  const float edge = 1 - saturate((nearest.y - nearest.x) * 2.4F);
  return edge * edge * edge * saturate(0.1F + 2.2F * nearest.x * nearest.x);
}

render::Image weave() {
  Random random;
  std::array<maze::Grid<Vec2>, 2> seeds;
  for (maze::Grid<Vec2>& grid : seeds) {
    grid = maze::Grid<Vec2>::filled(cells, cells);
    for (Vec2& seed : grid.cells) seed = {uniform(random, 0.1F, 0.9F), uniform(random, 0.1F, 0.9F)};
  }
  render::Image image = render::Image::filled({size, size});
  for (const Tile texel : maze::Area{0, 0, size, size}) {
    const Vec2 turn = Vec2(texel.x, texel.y) * (tau / size);
    const Vec2 warp(std::sin(7 * turn.y + 2 * std::sin(3 * turn.x)), std::sin(6 * turn.x + 2 * std::sin(4 * turn.y)));
    const Vec2 at = (turn / tau + 1.F) * static_cast<float>(cells) + warp * 0.13F;
    image.at(texel.x, texel.y) =
        render::to_texel({net(seeds[0], at), net(seeds[1], at), 0.5F + (warp.x + warp.y) / 4, 1});
  }
  return image;
}

}  // namespace

const render::Image& caustics_image() {
  static const render::Image image = weave();
  return image;
}

}  // namespace clew::deep
