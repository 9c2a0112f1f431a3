// What a maze's shape tells about how to read it: its border, its doors, and an answer drawn through it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "maze/walls.hpp"

namespace clew::maze_files {

/// Clockwise from the north-west corner. Empty for an area under three blocks wide or high.
std::vector<maze::Tile> border_of(maze::Area area);

/// Whether three quarters of the border are wall.
bool is_framed(const maze::Walls& walls);

/// The middle block of each gap in the border that leads inside, row by row.
std::vector<maze::Tile> doors_of(const maze::Walls& walls);

/// Whether `drawn` is one line of floor, which joins the start to an exit where both are marked. It may be drawn on
/// every block or on every second one.
bool is_answer(const maze::Layout& layout, std::span<const maze::Tile> drawn);

/// A post at every corner of that many cells, and no walls yet.
maze::Walls bare_posts(int32_t columns, int32_t rows);

}  // namespace clew::maze_files
