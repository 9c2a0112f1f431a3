#include "maze_files/pictures/inks.hpp"

#include <algorithm>
#include <array>

namespace clew::maze_files {
namespace {

constexpr std::array<Colour, first_heat> plain_colours{
    {{255, 255, 255}, {0, 0, 0}, {46, 204, 113}, {255, 99, 88}, {64, 164, 255}}};
/// Cream through amber and rose to violet, ever darker, so that it prints in grey too.
constexpr std::array<Colour, 4> heat_stops{{{255, 250, 205}, {255, 200, 110}, {244, 140, 150}, {160, 125, 230}}};
constexpr int last_shade = ink_count - first_heat - 1;

}  // namespace

Colour colour_of(uint8_t ink) {
  if (ink < first_heat) return plain_colours[ink];
  constexpr int shades = last_shade / (heat_stops.size() - 1);
  const int shade = ink - first_heat;
  const int stop = std::min(shade, last_shade - 1) / shades;
  const auto mixed = [&](uint8_t Colour::*part) {
    const int from = heat_stops[stop].*part;
    return static_cast<uint8_t>(from + (heat_stops[stop + 1].*part - from) * (shade - stop * shades) / shades);
  };
  return {mixed(&Colour::red), mixed(&Colour::green), mixed(&Colour::blue)};
}

maze::Grid<uint8_t> ground_inks(const maze::Walls& walls, const maze::Distances& heat) {
  auto inks = maze::Grid<uint8_t>::like(walls, floor_ink);
  const int64_t farthest = heat.cells.empty() ? 1 : std::max(1, std::ranges::max(heat.cells));
  for (const maze::Tile tile : walls.area()) {
    const int64_t distance = heat.at_or(tile, maze::unreachable);
    if (distance != maze::unreachable) inks[tile] = static_cast<uint8_t>(first_heat + distance * last_shade / farthest);
    if (walls[tile] == maze::Block::wall) inks[tile] = wall_ink;
  }
  return inks;
}

}  // namespace clew::maze_files
