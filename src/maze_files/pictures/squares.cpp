#include "maze_files/pictures/squares.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace clew::maze_files {
namespace {

using maze::Tile;

/// Too few blocks for a drawing's pixels.
constexpr int32_t largest_sketch = 64;

bool is_dark(Colour colour) { return brightness_of(colour) < 128; }

/// Thick rock with ragged edges.
bool is_cave(const maze::Walls& walls) {
  int64_t rock = 0;
  int64_t edges = 0;
  int64_t corners = 0;
  for (const Tile tile : maze::Area{0, 0, walls.width - 1, walls.height - 1}) {
    int solid = 0;
    for (const Tile part : maze::Area{tile.x, tile.y, 2, 2}) solid += is_open(walls, part) ? 0 : 1;
    rock += solid == 4 ? 1 : 0;
    edges += solid % 4 != 0 ? 1 : 0;
    corners += solid % 2;
  }
  return rock >= 2 * edges && 4 * corners >= edges;
}

}  // namespace

int32_t largest_square(const Pixels& pixels) {
  int32_t side = std::gcd(pixels.width, pixels.height);
  for (const Tile at : pixels.area()) {
    if (side == 1) break;
    const bool dark = is_dark(pixels[at]);
    if (at.x > 0 && dark != is_dark(pixels[{at.x - 1, at.y}])) side = std::gcd(side, at.x);
    if (at.y > 0 && dark != is_dark(pixels[{at.x, at.y - 1}])) side = std::gcd(side, at.y);
  }
  return side;
}

maze::Layout read_squares(const Pixels& pixels, int32_t side, Shade walls, const ReadOptions& options) {
  if (pixels.width % side != 0 || pixels.height % side != 0)
    throw Error(fmt::format("{}x{} pixels do not divide into blocks of {}", pixels.width, pixels.height, side));
  check_size(pixels.width / side, pixels.height / side, options);
  maze::Layout layout{maze::Walls::filled(pixels.width / side, pixels.height / side)};
  const Colour start = colour_of(start_ink);
  const Colour exit = colour_of(exit_ink);
  for (const Tile tile : layout.walls.area()) {
    const Colour colour = pixels[{tile.x * side + side / 2, tile.y * side + side / 2}];
    if (colour == exit) {
      layout.exits.push_back(tile);
    } else if (colour == start) {
      layout.start = layout.start.value_or(tile);
    } else if (is_dark(colour) == (walls == Shade::dark)) {
      layout.walls[tile] = maze::Block::wall;
    }
  }
  return layout;
}

bool has_narrow_passages(const maze::Walls& walls) {
  int64_t open = 0;
  int64_t beside_wall = 0;
  for (const Tile tile : walls.area()) {
    if (!is_open(walls, tile)) continue;
    ++open;
    beside_wall += ways_from(walls, tile) < 4 ? 1 : 0;
  }
  return 20 * beside_wall >= 11 * open;
}

bool looks_like_a_map(const maze::Walls& walls) {
  return std::max(walls.width, walls.height) <= largest_sketch || has_narrow_passages(walls) || is_cave(walls);
}

}  // namespace clew::maze_files
