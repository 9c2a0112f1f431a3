// The maze of a trial. The court is cleared round Ariadne, and each gap in the outer wall is a gate.
#pragma once

#include "games/guard/rules/labyrinth.hpp"
#include "sim/trial.hpp"

namespace clew::guard {

/// Takes the pieces that are part of the maze, and leaves the rest. Throws an Error for one that cannot be played.
Labyrinth drawn_labyrinth(const std::vector<std::string>& rows, const std::vector<sim::Piece>& pieces);

bool is_part_of_maze(const sim::Piece& piece);

constexpr Tile tile_of(const sim::Piece& piece) { return {piece.x, piece.y}; }

}  // namespace clew::guard
