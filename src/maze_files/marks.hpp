// The letters that mark a start and an exit in a text maze.
#pragma once

#include <string>

#include "core/error.hpp"
#include "maze/walls.hpp"

namespace clew::maze_files {

constexpr bool is_start_mark(char letter) { return letter == 'S' || letter == 's'; }
/// Micromouse files write G, for goal.
constexpr bool is_exit_mark(char letter) { return letter == 'E' || letter == 'e' || letter == 'G' || letter == 'g'; }
constexpr bool is_mark(char letter) { return is_start_mark(letter) || is_exit_mark(letter); }

/// Throws if the maze has a start already.
inline void mark_start(maze::Layout& layout, maze::Tile tile, int line) {
  if (layout.start) {
    throw Error(
        "a second start: the first is at " + std::to_string(layout.start->x) + "," + std::to_string(layout.start->y),
        line);
  }
  layout.start = tile;
}

inline void read_mark(maze::Layout& layout, maze::Tile tile, char letter, int line) {
  if (is_start_mark(letter)) mark_start(layout, tile, line);
  if (is_exit_mark(letter)) layout.exits.push_back(tile);
}

}  // namespace clew::maze_files
