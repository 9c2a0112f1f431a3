// A value for every block of a map.
#pragma once

#include <cstdint>
#include <vector>

#include "core/fields.hpp"
#include "maze/tile.hpp"

namespace clew::maze {

template <class Cell>
struct Grid {
  int32_t width = 0;
  int32_t height = 0;
  std::vector<Cell> cells;
  CLEW_FIELDS(width, height, cells)

  static Grid filled(int32_t width, int32_t height, const Cell& cell = {}) {
    return {width, height, std::vector<Cell>(static_cast<size_t>(width) * static_cast<size_t>(height), cell)};
  }

  /// The size of another grid.
  template <class Other>
  static Grid like(const Grid<Other>& other, const Cell& cell = {}) {
    return filled(other.width, other.height, cell);
  }

  Area area() const { return {0, 0, width, height}; }
  bool contains(Tile tile) const { return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height; }
  size_t index(Tile tile) const { return static_cast<size_t>(tile.y) * static_cast<size_t>(width) + tile.x; }

  /// `tile` must be inside.
  Cell& operator[](Tile tile) { return cells[index(tile)]; }
  const Cell& operator[](Tile tile) const { return cells[index(tile)]; }
  Cell at_or(Tile tile, const Cell& outside) const { return contains(tile) ? (*this)[tile] : outside; }

  /// For a grid from a snapshot: whether its size is within `largest` and agrees with its cells.
  bool is_sound(int32_t largest) const {
    return width > 0 && height > 0 && width <= largest && height <= largest && cells.size() == index({0, height});
  }

  bool operator==(const Grid&) const = default;
};

}  // namespace clew::maze
